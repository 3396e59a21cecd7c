"""A stand-in for Google Colab, for the real colab CLI to talk to over loopback."""
