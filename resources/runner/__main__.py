"""Makes a job's zip runnable: `python3 job.zip COMMAND ...`."""

from tasuki_runner.commands import main

main()
