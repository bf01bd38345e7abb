"""The solver's benchmarks, and the tuning of its weights: `python -m bench.solver`."""
