"""Does a long record fit in localStorage, and does it slow start-up or saving? `python -m bench.storage`"""
