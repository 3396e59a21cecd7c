"""A stage that saves two more checkpoints each time, and fails while the file `fail` exists."""

TRAIN = """
    import os, pathlib, sys
    resumed = os.environ.get("TASUKI_RESUME_FROM")
    step = int(resumed.rpartition("-")[2]) if resumed else 0
    print("from", step, *[arg.replace(os.getcwd(), "") for arg in sys.argv[1:]])
    for step in (step + 1, step + 2):
        folder = pathlib.Path(f"saved/checkpoint-{step}")
        folder.mkdir(parents=True)
        (folder / "state.json").write_text("[1, 2]")
        (folder / "weights").write_text("w")
    sys.exit(os.path.exists("fail"))
"""


def aside(folder):
    return sorted(path.name for path in folder.root.glob(".tasuki/aside/*/saved/*"))
