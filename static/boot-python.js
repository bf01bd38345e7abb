// Starts Python from parts that are already in memory. The build appends this to Pyodide's own
// scripts, and the page and the worker both run the result.

globalThis.startPython = async (given, options = {}) => {
  const parts = { ...given };
  for (const [name, part] of Object.entries(given).filter(([, part]) => part instanceof Blob)) {
    const unpacked = new Response(part.stream().pipeThrough(new DecompressionStream("gzip")));
    parts[name] = new Uint8Array(await unpacked.arrayBuffer());
  }
  const { wasm, stdlib, game, lock } = parts;
  const python = await loadFromMemory(wasm, stdlib, { lockFileContents: lock, ...options });
  if (game) python.pyimport("sitecustomize").add_pack(python.toPy(game));
  else await installWheel(python, parts);
  return python;
};

// The debug build's way.
async function installWheel(python, { micropip, wheel, wheelName }) {
  python.unpackArchive(micropip, "zip", { extractDir: "/lib/python3.13/site-packages" });
  python.FS.writeFile(`/tmp/${wheelName}`, wheel);
  await python.pyimport("micropip").install(`emfs:/tmp/${wheelName}`);
}

// Snapshots are Pyodide's private API, so a new version of it needs a fresh look at these two.
//
// One is a row of 32-bit words: the memory's length, the header's, and the number of blocks; Pyodide's
// header; each block's place; the blocks. Most of the memory is as the module began, and is left out.
const BLOCK_WORDS = 4096;

globalThis.takeSnapshot = async (parts, modules) => {
  let before;
  const python = await startPython(parts, {
    _makeSnapshot: true,
    onInstance: ({ env }) => (before = new Int32Array(env.memory.buffer.slice())),
  });
  // The codecs are in the library's archive, which a restored Python is not given.
  const names = JSON.stringify([...modules, "encodings.ascii", "encodings.cp437", "encodings.latin_1"]);
  python.runPython(`import sys\nfor name in ${names}: name in sys.modules or __import__(name)`);
  const whole = new Int32Array(python.makeMemorySnapshot().buffer);
  const [header, memory] = [whole.subarray(0, whole[1] / 4), whole.subarray(whole[1] / 4)];
  const blockAt = (place) => memory.subarray(place, place + BLOCK_WORDS);
  const places = Array.from({ length: memory.length / BLOCK_WORDS }, (_, block) => block * BLOCK_WORDS).filter(
    (place) => blockAt(place).some((word, at) => word !== (before[place + at] ?? 0)),
  );
  const sizes = Int32Array.of(memory.length, header.length, places.length);
  return new Blob([sizes, header, Int32Array.from(places), ...places.map(blockAt)]).arrayBuffer();
};

// Resolves to null if there is no snapshot, or it will not load. It needs only the lock, and the WebAssembly or
// a promise of it.
globalThis.restorePython = async ({ wasm, lock }, snapshot) => {
  if (!snapshot) return null;
  try {
    let taken = 0;
    const take = (count) => new Int32Array(snapshot, 4 * ((taken += count) - count), count);
    const [memoryWords, headerWords, blocks] = take(3);
    const python = await loadFromMemory(wasm, new Uint8Array(), {
      lockFileContents: lock,
      memoryBytes: 4 * memoryWords,
      _loadSnapshot: take(headerWords).slice().buffer,
      fillMemory: (memory) => take(blocks).forEach((place) => memory.set(take(BLOCK_WORDS), place)),
    });
    python.pyimport("random").seed(); // Or every visit would draw the same deals.
    return python;
  } catch (error) {
    console.warn("The snapshot was not used:", error);
    return null;
  }
};

// loadPyodide can only fetch its files, and never settles if the WebAssembly fails. So while it runs,
// two stand-ins hand it what we hold, and any failure that it would drop is caught.
async function loadFromMemory(wasm, stdlib, { onInstance, ...options }) {
  const base = "memory://pyodide/"; // No such scheme: a missed file cannot reach the network.
  const { fetch, onunhandledrejection } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.onunhandledrejection = ({ reason }) => reject(reason);
      globalThis.fetch = async (url, init) =>
        String(url).startsWith(base) ? { ok: true, arrayBuffer: () => stdlib.buffer } : fetch(url, init);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instantiating = Promise.resolve(wasm).then(async (module) => {
          const instance = await WebAssembly.instantiate(module, imports);
          onInstance?.(imports);
          return { module, instance };
        });
        instantiating.catch(reject);
        return instantiating;
      };
      loadPyodide({ indexURL: base, packageBaseUrl: base, ...options }).then(resolve, reject);
    });
  } finally {
    Object.assign(globalThis, { fetch, onunhandledrejection });
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

// The last line of a Python traceback is the one that names the cause.
globalThis.causeOf = (error) => String(error?.message ?? error).trim().split("\n").pop();
