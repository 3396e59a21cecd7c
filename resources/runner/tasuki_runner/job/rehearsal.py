"""Keeps a rehearsal apart from the real run, whatever paths its scripts use.

The real root's path leads to the rehearsal's root. Writes in the other shared folders go under
.tasuki/private there, so all of them last exactly as long as the rehearsal's markers.
"""

from __future__ import annotations

import contextlib
import os
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from .. import locks, processes
from ..context import JobContext
from ..paths import Paths
from ..protocol.plan import Plan
from ..protocol.reasons import JobEnd, Reason
from ..redirect import namespace
from ..redirect.layers import Layout, private_folder, removed_earlier
from ..redirect.view import view_of
from ..state.checkpoint_names import MARKED, NAME
from ..state.products import products_of


def prepare(paths: Paths, plan: Plan) -> None:
    """Call it before any thread is started. Where it fails, so will the view, which says so."""
    with contextlib.suppress(OSError):
        if plan.rehearsal and not namespace.may_mount() and _shared(paths, plan):
            # From a user namespace, a killed runner's stage could not be told from any process.
            if paths.open_attempt.exists() and not locks.is_held(paths.records / "root.lock"):
                processes.end_all("TASUKI_ATTEMPT", paths.open_attempt.read_text())
            namespace.gain_right_to_mount()


@contextlib.contextmanager
def apart_from_real_run(context: JobContext) -> Iterator[None]:
    """Does nothing for a real run. It holds for the calling thread, and all that this starts."""
    paths, plan = context.paths, context.plan
    has_written = private_folder(paths.root).exists() if plan.rehearsal else False
    shared = _shared(paths, plan) if plan.rehearsal and (has_written or not plan.download) else []
    with contextlib.ExitStack() as stack:
        if shared:
            layout = _layout(context, shared)
            try:
                stack.enter_context(view_of(layout, paths))
            except OSError as error:
                _go_on_if_nothing_is_at_stake(context, shared, error)
        for path in map(Path, plan.rehearsal.get("written", [])):
            if _is_new_at_top(path):
                context.events.warn(Reason("not_redirected", path, f"no /{path.parts[1]}"))
        yield


def written_at(paths: Paths, plan: Plan, path: Path) -> Path:
    """Where the bytes go of what a stage writes at `path`. In a real run, that is `path`."""
    root, path = paths.root.resolve(), path.resolve()
    if not plan.rehearsal or path.is_relative_to(root):
        return path
    targets = _targets(paths, plan, _shared(paths, plan))
    nearest = next((folder for folder in (path, *path.parents) if folder in targets), None)
    return targets[nearest] / path.relative_to(nearest) if nearest else path


def _real(paths: Paths, plan: Plan) -> Paths:
    return replace(paths, root=(paths.root.parent / plan.rehearsal["real_root"]).resolve())


def _is_new_at_top(path: Path) -> bool:
    """Only `/` itself could be mounted over for it, and few users may make it."""
    is_deep = path.is_absolute() and len(path.parts) > 2
    return is_deep and not os.path.exists(f"/{path.parts[1]}") and os.access("/", os.W_OK)


def _places(names: Iterable[str], paths: Paths) -> set[Path]:
    """Each path if it exists, and otherwise the first folder that a script must make for it."""
    places = set()
    everyones = {Path("/"), Path("/tmp"), Path(tempfile.gettempdir())}
    for name in names:
        path = Path(os.path.realpath(os.path.expanduser(name)))
        while not os.path.exists(path.parent):
            path = path.parent
        is_own = any(path.is_relative_to(own.resolve()) for own in (paths.root, paths.work))
        is_ordinary = (path if os.path.isdir(path) else path.parent) not in everyones
        if is_ordinary and not is_own and (os.path.exists(path) or os.access(path.parent, os.W_OK)):
            places.add(path)
    return places


def _shared(paths: Paths, plan: Plan) -> list[Path]:
    """Where the real run could meet the rehearsal. A root that Tasuki chose is in no script."""
    real = _real(paths, plan).root
    named = _places([*plan.rehearsal["written"], *plan.rehearsal["reached"]], paths)
    others = (path for path in named if not path.is_relative_to(real))
    return [real, *sorted(others)] if named or plan.chosen_root else []


def _targets(paths: Paths, plan: Plan, shared: list[Path]) -> dict[Path, Path]:
    root = paths.root.resolve()
    private = {path: private_folder(root) / path.relative_to("/") for path in shared}
    return private | {_real(paths, plan).root: root, root: root}


def _layout(context: JobContext, shared: list[Path]) -> Layout:
    paths, plan = context.paths, context.plan
    root, real = paths.root.resolve(), _real(paths, plan)
    private = _targets(paths, plan, shared)
    # On Drive the markers say what was written outside the root. A home is too much to search.
    named = () if context.store.uploads_late else _places(plan.rehearsal["written"], paths)
    products = products_of(real, plan, [p for p in named if not Path.home().is_relative_to(p)])
    named_so = (p for made in products for p in (made, made.parent) if NAME.fullmatch(p.name))
    saving = {path.parent: NAME.pattern for path in named_so}
    for stage in (stage for stage in plan.stages if stage.checkpoints):
        saving[real.root / stage.checkpoints] = MARKED if stage.enabled else NAME.pattern
    return Layout(
        str(root),
        {str(path): str(target) for path, target in private.items()},
        [*map(str, products), *removed_earlier(root)],
        {str(folder.resolve()): pattern for folder, pattern in saving.items()},
    )


def _go_on_if_nothing_is_at_stake(context: JobContext, shared: list[Path], error: OSError) -> None:
    paths, plan = context.paths, context.plan
    context.store.require_durable()
    real = _real(paths, plan)
    at_stake = sorted(_places(plan.rehearsal["written"], paths))
    at_stake += [real.root] if (real.records / "markers").exists() else []
    if at_stake:
        raise JobEnd("refused", Reason("cannot_redirect", at_stake[0], error)) from error
    context.events.warn(Reason("not_redirected", shared[0], error))
