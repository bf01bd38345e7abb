"""Code that runs inside Pyodide, not in the build itself. `game.site.bytecode` puts it there."""
