"""Runs this pipeline without the Tasuki app. Give --help for the options."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.platform == "win32":
        sys.exit("Run this on Colab, Linux or WSL. / Colab、Linux、WSL で実行してください。")
    package = Path(__file__).resolve().parent.parent
    sys.dont_write_bytecode = True
    sys.path[0] = str(package / "tasuki-handoff/runner")
    from tasuki_runner.standalone.run_pipeline import main

    sys.exit(main(package))
