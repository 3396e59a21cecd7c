from pathlib import Path

from tally import count_this_attempt

count_this_attempt()
# Over 1 MiB, so that its marker holds a sampled hash.
Path("base.bin").write_bytes(bytes(range(251)) * 4400)
print("prepared")
