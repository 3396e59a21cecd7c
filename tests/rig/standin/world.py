"""Everything that the stand-in knows, and the faults that it can be told to show."""

import json
import os
import random
import secrets
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import web

RIG = Path(__file__).parent.parent
ACCOUNT = os.environ.get("STAND_IN_ACCOUNT", "operator@example.com")
OTHER_ACCOUNT = "other@example.com"


@dataclass
class Knobs:
    # GPU name -> the HTTP status that refuses it: 400, 412 or 503.
    refuse: dict = field(default_factory=dict)
    # The next N rentals make a VM, and their reply and any repeat of it are lost.
    lose_assign_replies: int = 0
    fail_unassigns: int = 0
    # Nothing answers: the PC's network is down.
    offline: bool = False
    reclaim_seconds: float = 0
    consent_seconds: float = 120
    ask_consent: bool = True
    refuse_embedded_browser: bool = False
    # Drive uploads each file at a random moment within this time of its last write.
    upload_seconds: float = 0
    # Files matching these patterns are uploaded by a flush alone.
    hold_uploads: list = field(default_factory=list)
    upload_hints: bool = True
    fail_flush: bool = False
    # In bytes. Past it, writes fail with an I/O error.
    drive_quota: int = 0
    # A folder of model repositories that VMs see as the Hugging Face hub.
    hub: str = ""
    hub_bytes_per_second: float = 0
    # Another Python environment for stages' imports.
    python_path: str = ""


class World:
    def __init__(self, folder, origin):
        self.folder = folder
        self.origin = origin
        self.cli_home = folder / "cli-home"
        self.cloud = folder / "drive"
        (self.cloud / "MyDrive").mkdir(parents=True)
        self.knobs = Knobs()
        self.random = random.Random(0)
        self.vms = []
        self.most_at_once = 0
        self.lost_notebooks = set()
        self.login_codes = set()
        self.access_token = secrets.token_hex(16)
        self.page_visits = 0
        self.remembered_visits = 0
        self.hub_served = []
        self.preloader = None

    def live(self):
        return [vm for vm in self.vms if not vm.ended]

    def find(self, endpoint):
        vm = next((vm for vm in self.live() if vm.endpoint == endpoint), None)
        if vm is None:
            raise web.HTTPNotFound
        return vm

    @property
    def token_file(self):
        return self.cli_home / ".config/colab-cli/token.json"

    def sign_in_cli(self):
        token = {
            "token": self.access_token,
            "refresh_token": "stand-in",
            "client_id": "stand-in",
            "client_secret": "stand-in",
            "expiry": "2100-01-01T00:00:00Z",
        }
        self.token_file.write_text(json.dumps(token))


WORLD = web.AppKey("world", World)
