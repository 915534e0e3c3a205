"""Generators, benchmarks and long checks. Run each as `python -m tools.NAME`."""
