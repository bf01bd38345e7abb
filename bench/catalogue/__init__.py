"""Makes the catalogue of graded deals, and checks it: `python -m bench.catalogue --help`."""
