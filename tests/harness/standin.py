import html
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlencode, urljoin
from urllib.request import ProxyHandler, build_opener

from rig import preload

from . import CLI_ENV, TESTS, wait_until

fetch = build_opener(ProxyHandler({})).open
HF_BUCKET = "operator/tasuki"
# As in rig/standin/world.py.
HF_TOKEN = "hf_standInWrites"
HF_READ_TOKEN = "hf_standInReads"


class StandIn:
    def __init__(self, folder, account="operator@example.com", forks_cli=True):
        folder.mkdir(parents=True)
        shared = preload.shared("rig")
        python = preload.python_from(shared) if shared else [sys.executable]
        variables = {"STAND_IN_ACCOUNT": account} | ({} if forks_cli else {preload.WANTED: ""})
        self._process = subprocess.Popen(
            [*python, "-m", "standin", folder, CLI_ENV],
            cwd=TESTS / "rig",
            env={**os.environ, **variables},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        facts = json.loads(self._process.stdout.readline())
        self.origin = facts["origin"]
        self.colab = facts["colab"]
        self.cli_home = Path(facts["cli_home"])
        self.drive = Path(facts["drive"])
        # The files of HF_BUCKET. It does not exist until someone makes it.
        self.bucket = Path(facts["bucket"])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.communicate(timeout=60)

    def do(self, action, **arguments):
        with fetch(f"{self.origin}/rig/{action}", json.dumps(arguments).encode()) as answer:
            return json.load(answer)

    def state(self):
        return self.do("state")

    def click(self, link, button="allow", unticked=0):
        """Opens a page, ticks its boxes, follows one of its buttons, and says where it led."""
        with fetch(link) as page:
            text = page.read().decode()
        target = html.unescape(re.search(f'id="{button}" href="([^"]+)"', text)[1])
        scopes = re.findall('name=scope value="([^"]+)"', text)[unticked:]
        with fetch(f"{urljoin(link, target)}&{urlencode({'scope': ' '.join(scopes)})}") as landing:
            return landing.url

    def content(self):
        """The newest VM's /content."""
        return Path(self.state()["vms"][-1]["folder"], "content")

    def scratch(self):
        return self.content() / "tasuki-vm/scratch"

    def open_gate(self, word="open"):
        wait_until(lambda: (self.scratch() / "printed").exists())
        (self.scratch() / "gate").write_text(word)
