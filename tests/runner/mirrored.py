"""A runner whose store is mirrored to a plain folder, by a remote that a test can make unkind."""

import json
import os
import shutil
import time
from fnmatch import fnmatch

from harness.runner import Runner
from tasuki_runner.protocol.reasons import Reason
from tasuki_runner.store.mirror.remote import Listed, Remote, RemoteError, SourceChangedError
from tasuki_runner.store.mirrored import MirroredStore


class FolderRemote(Remote):
    """`rules` has a pattern for each fault: refuse, stall, cut (once), and die, before a put."""

    def __init__(self, runner):
        self._runner = runner
        self._top = runner.store
        self._has_cut = False

    def name(self):
        return "folder"

    def list_files(self, moved):
        found = ((path, path.stat()) for path in self._top.rglob("*") if path.is_file())
        return {
            str(path.relative_to(self._top)): Listed(seen.st_size, seen.st_mtime_ns // 10**6)
            for path, seen in found
        }

    def put(self, files, moved):
        # The order that is least kind to whoever puts a record beside its data.
        for file in sorted(files, key=lambda file: file.size):
            file.name.encode()
            self._misbehave(file.name, moved)
            if not file.path.exists():
                raise SourceChangedError(file.name)
            partial = shutil.copyfile(file.path, self._top.with_name("partial"))
            os.utime(partial, ns=(file.mtime_ms * 10**6,) * 2)
            (self._top / file.name).parent.mkdir(parents=True, exist_ok=True)
            partial.replace(self._top / file.name)
            self._note("put", file.name)
            moved(file.size)

    def get(self, files, moved):
        for file in files:
            self._misbehave(file.name, moved)
            shutil.copyfile(self._top / file.name, file.path)
            self._note("get", file.name)
            moved(file.size)

    def copy(self, sources, moved):
        for name, source in sources.items():
            (self._top / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(self._top / source, self._top / name)
            self._note("copy", name)

    def delete(self, names, moved):
        for name in names:
            (self._top / name).unlink(missing_ok=True)
            self._note("delete", name)
            for folder in (self._top / name).parents:
                if folder != self._top and folder.is_dir() and not any(folder.iterdir()):
                    folder.rmdir()

    def _note(self, verb, name):
        with self._runner.journal.open("a") as journal:
            journal.write(json.dumps([verb, name]) + "\n")

    def _misbehave(self, name, moved):
        faults = {fault for fault, rule in self._runner.rules.items() if fnmatch(name, rule)}
        if "die" in faults:
            self._runner.die()
        if "refuse" in faults:
            raise RemoteError(Reason("need_drive", 1, 0), final=True)
        if "cut" in faults and not self._has_cut:
            self._has_cut = True
            raise RemoteError(Reason("storage_error", "cut"))
        if "stop" in faults:
            self._runner.context.paths.cancel_flag.touch()
        while faults & {"stall", "stop"}:
            moved(0)
            time.sleep(0.02)


class MirroredRunner(Runner):
    """Its stages find the top of Drive in $D, as if they had spelt it out."""

    def __init__(self, folder):
        super().__init__(folder / "vm")
        self.store = folder / "store"
        self.store.mkdir()
        self.journal = folder / "journal"
        self.rules = {}
        self.context = None
        self._vm = folder / "vm"
        self.drive = self._vm / "drive/MyDrive"
        self.root = self.drive / "tasuki/p"
        self.stored_root = self.store / "tasuki/p"

    def make_store(self, options):
        store = MirroredStore(options.root, options.work, "pc", mount=self._vm / "drive")

        def remote(context):
            self.context = context
            return FolderRemote(self)

        store.remote = remote
        return store

    def run(self, same_vm=False, **choices):
        if not same_vm:
            shutil.rmtree(self._vm, ignore_errors=True)
        self.journal.write_text("")
        return super().run(env={"D": str(self.drive)}, **choices)

    def die(self):
        """As a VM does, but with an ending that the harness can read."""
        from tasuki_runner import processes
        from tasuki_runner.protocol.events import Finished

        processes.end_all("TASUKI_ROOT", str(self.root))
        with self.context.paths.events.open("a") as events:
            events.write(json.dumps(Finished("drive_lost", None, False).to_json()) + "\n")
        os._exit(0)

    def calls(self, *verbs, of="*"):
        """The last job's, in order, with names as from the root."""
        calls = map(json.loads, self.journal.read_text().splitlines())
        named = ((verb, name.removeprefix("tasuki/p/")) for verb, name in calls)
        return [name for verb, name in named if verb in verbs and fnmatch(name, of)]
