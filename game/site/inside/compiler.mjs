// Starts Pyodide under Node and calls one function of compiler.py. bytecode.py lays out the folder.
import fs from "node:fs";
import { createRequire } from "node:module";

try {
  if (parseInt(process.versions.node) < 18) {
    throw new Error(`Node.js 18 or later is needed; this is ${process.versions.node}`);
  }
  const { loadPyodide } = createRequire(import.meta.url)("./pyodide.js");
  const python = await loadPyodide({ indexURL: process.cwd(), env: { PYTHONHASHSEED: "0" } });
  python.FS.writeFile("arguments", fs.readFileSync("arguments"));
  python.runPython(fs.readFileSync("compiler.py", "utf8"));
  const result = python.runPython(`${process.argv[2]}(*marshal.load(open("arguments", "rb")))`);
  fs.writeFileSync("result", result.toJs());
} catch (error) {
  console.error(String(error.message).trim().split("\n").pop());
  process.exit(1);
}
