"""Real models for the hub's stand-in, since a VM reaches nothing but loopback."""

import shutil

import huggingface_hub

WEIGHTS_AND_SETTINGS = ["*.json", "*.txt", "*.jinja", "*.model", "*.safetensors"]


def copy_model(repo, hub, include=WEIGHTS_AND_SETTINGS):
    """Downloads it, with no token, into the folder for the knob `hub`. Returns each file's size."""
    api = huggingface_hub.HfApi(token=False)
    commit = api.model_info(repo).sha
    snapshot = hub / repo / commit
    api.snapshot_download(repo, revision=commit, local_dir=snapshot, allow_patterns=include)
    shutil.rmtree(snapshot / ".cache")
    (hub / repo / "main").write_text(commit)
    files = (path for path in snapshot.rglob("*") if path.is_file())
    return {str(path.relative_to(snapshot)): path.stat().st_size for path in files}
