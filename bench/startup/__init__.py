"""Start-up time and bytes, against a stock Pyodide page: `python -m bench.startup`."""
