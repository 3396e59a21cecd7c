import pytest
from harness.wine import Wine


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    with Wine(tmp_path_factory.mktemp("wine")) as made:
        yield made
