"""Benchmarks on the stand-in; docs/benchmarks.md has their method and figures."""
