"""Makes paths that scripts hard-code lead into the root."""

from __future__ import annotations

from pathlib import Path

from .place import Place
from .plan import Plan
from .reasons import Halt, because


def make_links(place: Place, plan: Plan) -> None:
    """On Colab alone: elsewhere the machine outlives the run, and is not ours to alter."""
    for name, inside in plan.links.items() if place.mount else ():
        link, target = Path(name), place.root / inside
        if link.is_symlink():
            link.unlink()
        elif link.is_dir() and not any(link.iterdir()):
            link.rmdir()
        elif link.exists():
            raise Halt("refused", because("link_blocked", link))
        if not target.exists():
            target.mkdir(parents=True)
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(target)
