"""Figures for the docs. Run one as `python -m benchmarks.NAME`."""
