// Starts Python from parts that are already in memory. The build appends this to Pyodide's own
// scripts, and the page and the worker both run the result.

globalThis.startPython = async ({ wasm, stdlib, game, wheel, micropip, wheelName, lock }) => {
  const python = await loadFromMemory(wasm, stdlib, { lockFileContents: lock });
  if (game) {
    python.FS.writeFile("/lib/game.zip", game, { canOwn: true });
    python.pyimport("sys").path.insert(0, "/lib/game.zip");
  } else {
    // The debug build.
    python.unpackArchive(micropip, "zip", { extractDir: "/lib/python3.13/site-packages" });
    python.FS.writeFile(`/tmp/${wheelName}`, wheel);
    await python.pyimport("micropip").install(`emfs:/tmp/${wheelName}`);
  }
  return python;
};

// loadPyodide can only fetch its files, and never settles if the WebAssembly fails. So while it runs,
// two stand-ins hand it what we hold, and report such a failure.
async function loadFromMemory(wasm, stdlib, options) {
  const base = "memory://pyodide/"; // No such scheme: a missed file cannot reach the network.
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url, init) =>
        String(url).startsWith(base) ? { ok: true, arrayBuffer: () => stdlib.buffer } : fetch(url, init);
      WebAssembly.instantiateStreaming = (_, imports) =>
        WebAssembly.instantiate(wasm, imports).then(
          (instance) => ({ module: wasm, instance }),
          (error) => new Promise(() => reject(error)),
        );
      loadPyodide({ indexURL: base, packageBaseUrl: base, ...options }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

// The last line of a Python traceback is the one that names the cause.
globalThis.causeOf = (error) => String(error?.message ?? error).trim().split("\n").pop();
