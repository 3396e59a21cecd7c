"""Says whether Drive is mounted, and what this pipeline's root holds. It changes nothing."""

import sys
from pathlib import Path

if __name__ == "__main__":
    package = Path(__file__).resolve().parent.parent
    sys.dont_write_bytecode = True
    sys.path[0] = str(package / "tasuki-handoff/runner")
    from tasuki_runner.standalone.drivecheck import main

    sys.exit(main(package))
