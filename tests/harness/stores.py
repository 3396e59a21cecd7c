"""Each of Colab's stores as a test needs it: how it is chosen, and where its files are."""

from .standin import HF_BUCKET, HF_TOKEN

MIRRORED = ("pc", "hf")
STORES = ("drive", *MIRRORED)
# More than any record or log, so only a test's own large file goes past it.
PART_BYTES = 300_000


class Store:
    def __init__(self, kind, pc, rig):
        self.kind = kind
        self._rig = rig
        # What stands for MyDrive.
        self.top = {"drive": rig.drive, "pc": pc.home / "store", "hf": rig.bucket}[kind]
        # For the manifest's [target].
        self.table = "" if kind == "drive" else f'store = "{kind}"\n'
        if kind == "hf":
            self.table += f'hf_bucket = "{HF_BUCKET}"\n'
            pc.env["HF_TOKEN"] = HF_TOKEN

    def choose_in(self, folder):
        manifest = folder / "pipeline.toml"
        before, _, after = manifest.read_text().partition("[target]\n")
        manifest.write_text(f"{before}[target]\n{self.table}{after}")

    def hold_up_transfers(self):
        """A large file then gets part of the way. Returns a test of whether one has."""
        if self.kind == "hf":
            state = self._rig.do("set", bucket_stalls=True, bucket_faults_after=PART_BYTES)
            return lambda: self._rig.state()["bucket"]["stalled"] > state["bucket"]["stalled"]
        state = self._rig.do("set", connection_bytes_per_second=PART_BYTES / 4)
        earlier = len(state["vms"][-1]["transfers"])
        return lambda: any(
            transfer["bytes"] > PART_BYTES
            for transfer in self._rig.state()["vms"][-1]["transfers"][earlier:]
        )

    def let_transfers_go(self):
        self._rig.do("set", bucket_stalls=False, connection_bytes_per_second=0)
