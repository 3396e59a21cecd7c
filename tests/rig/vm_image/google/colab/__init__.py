"""The parts of a Colab VM's google.colab package that Tasuki and the CLI call."""

# As the real one does, so that what a stage installs can break it.
import IPython  # noqa: F401
