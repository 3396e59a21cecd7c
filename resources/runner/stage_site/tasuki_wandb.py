"""Has Weights & Biases run offline where it would ask for a key.

That is decided at each call, since a notebook may set its key or log in at any point.
"""

from __future__ import annotations

import functools
import inspect
import os
from typing import Any

from tasuki_notes import note

SETTLING = ("WANDB_API_KEY", "WANDB_IDENTITY_TOKEN_FILE", "WANDB_MODE")


def run_offline_without_key(wandb: Any) -> None:
    if not hasattr(wandb, "init") or not hasattr(wandb, "login"):
        return  # The folder that its runs are saved in, where the library is absent.
    init, login = wandb.init, wandb.login

    def would_ask() -> bool:
        if any(map(os.environ.get, SETTLING)):
            return False
        try:
            if "prompt" in inspect.signature(login).parameters:
                return wandb.run is None and not login(prompt=False, verify=False)
            return not wandb.api.api_key
        except Exception:
            return False  # The real call says what is wrong.

    @functools.wraps(init)
    def init_or_offline(*more: Any, **named: Any) -> Any:
        settings = named.get("settings") or {}
        given = settings if isinstance(settings, dict) else vars(settings)
        is_chosen = named.get("mode") or given.get("api_key")
        is_online = given.get("mode") in (None, "online")
        if not is_chosen and is_online and would_ask() and wandb.setup().settings.mode == "online":
            note("wandb_offline")
            named["mode"] = "offline"
        return init(*more, **named)

    @functools.wraps(login)
    def login_or_not(*more: Any, **named: Any) -> Any:
        key = inspect.signature(login).bind(*more, **named).arguments.get("key")
        if not key and would_ask():
            note("wandb_offline")
            return False
        return login(*more, **named)

    wandb.init, wandb.login = init_or_offline, login_or_not
