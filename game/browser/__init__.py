"""The bridges to the browser. Only these modules and `game.ui` import `js` or `pyodide`."""
