// Runs the engine's tests, and one of the solver's, under Pyodide. test_under_pyodide.py lays out the working folder.
import fs from "node:fs";
import { createRequire } from "node:module";

const { wheel, tools, reference } = JSON.parse(process.argv[2]);
const { loadPyodide } = createRequire(`${process.cwd()}/`)("./pyodide.js");
const env = { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1", PYTHONDONTWRITEBYTECODE: "1", CHURCHILL_REFERENCE: "/reference" };
const python = await loadPyodide({ indexURL: process.cwd(), env });

python.mountNodeFS("/project", process.cwd());
python.mountNodeFS("/tools", tools);
if (reference) python.mountNodeFS("/reference", reference);
for (const archive of ["micropip.zip", "hypothesis.zip"]) {
  const bytes = new Uint8Array(fs.readFileSync(archive));
  python.unpackArchive(bytes, "zip", { extractDir: "/lib/python3.13/site-packages" });
}
await python.pyimport("micropip").install(`emfs:/project/${wheel}`);

process.exit(
  python.runPython(`
import importlib.metadata, os, sys
import game

installer = importlib.metadata.distribution("churchill-solitaire").read_text("INSTALLER")
print(f"game from {game.__file__}, by {installer}")
os.chdir("/project")
sys.path += ["/project", "/tools"]

import pytest
tests = ["tests/engine", "tests/analysis/test_solver_repeatable.py"]
int(pytest.main([*tests, "-q", "-rs", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler"]))
`),
);
