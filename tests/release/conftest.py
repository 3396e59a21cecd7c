import pytest

from .fixtures import RELEASES, unpack


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
def old(release, pc):
    """The PC, with what the release left on it."""
    return unpack(release, pc)
