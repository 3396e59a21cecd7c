"""The parts of a Colab VM's google.colab package that Tasuki and the CLI call."""
