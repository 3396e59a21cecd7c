import os
from urllib.request import urlopen


def unassign():
    urlopen(f"http://{os.environ['TBE_RUNTIME_ADDR']}/unassign", data=b"").close()
