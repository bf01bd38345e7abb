// Starts Pyodide under Node and calls one function of compiler.py. bytecode.py lays out the folder.
import fs from "node:fs";
import { createRequire } from "node:module";

try {
  if (parseInt(process.versions.node) < 18) {
    throw new Error(`Node.js 18 or later is needed; this is ${process.versions.node}`);
  }
  const { loadPyodide } = createRequire(import.meta.url)("./pyodide.js");
  const python = await loadPyodide({ indexURL: process.cwd(), env: { PYTHONHASHSEED: "0" } });
  for (const name of ["needed.json", "add.zip"]) {
    python.FS.writeFile(name, fs.readFileSync(name));
  }
  python.runPython(`${fs.readFileSync("compiler.py", "utf8")}\n${process.argv[2]}()`);
  fs.writeFileSync("result.zip", python.FS.readFile("result.zip"));
} catch (error) {
  console.error(String(error.message).trim().split("\n").pop());
  process.exit(1);
}
