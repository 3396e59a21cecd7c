import pytest

# So that a changed answer is shown as a difference.
pytest.register_assert_rewrite("release.answers", "release.live_job")
