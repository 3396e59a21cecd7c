"""Makes paths that scripts hard-code lead into the root."""

from __future__ import annotations

from pathlib import Path

from ..paths import Paths
from ..protocol.plan import Plan
from ..protocol.reasons import JobEnd, Reason


def make_links(paths: Paths, plan: Plan) -> None:
    for name, inside in plan.links.items():
        link, target = Path(name), paths.root / inside
        if link.is_symlink():
            link.unlink()
        elif link.is_dir() and not any(link.iterdir()):
            link.rmdir()
        elif link.exists():
            raise JobEnd("refused", Reason("link_blocked", link))
        if not target.exists():
            target.mkdir(parents=True)
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(target)
