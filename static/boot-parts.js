// Gets the runtime's parts, from the network or from inside the one file. The build supplies `config`.

const hosted = document.documentElement.dataset.form === "site";
const keptOffline = hosted && isControlled();

function isControlled() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // Absent, or forbidden by a browser setting.
  }
}

// A promise of each part, by name: the WebAssembly compiled, the rest as bytes.
function loadParts(onProgress) {
  const entries = Object.entries(config.parts);
  const total = entries.reduce((sum, [, part]) => sum + part.size, 0);
  let received = 0;
  const count = (bytes) => onProgress((received += bytes) / total);

  const load = async (name, part) => {
    let response = await (hosted ? download(part, count) : embedded(name));
    try {
      if (part.packed) response = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
      return name === "wasm" ? await compile(response) : new Uint8Array(await response.arrayBuffer());
    } catch (error) {
      throw new Error(`${part.url || `The ${name} part of this file`} is damaged or cannot be used: ${error.message}`);
    }
  };
  return Object.fromEntries(entries.map(([name, part]) => [name, load(name, part)]));
}

async function download({ url, size }, count) {
  const response = await fetch(url).catch(() => {
    throw new Error(`${url} could not be downloaded. Check your connection.`);
  });
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${url}.`);
  if (keptOffline) {
    count(size); // It comes from the disk, and counting would cost more than it tells.
  } else {
    // A copy is counted, since a browser keeps compiled code only for a response that is untouched.
    const counter = new WritableStream({ write: (chunk) => count(chunk.length) });
    response.clone().body.pipeTo(counter).catch(() => {}); // Whoever reads the original reports a failure.
  }
  return response;
}

async function embedded(name) {
  // The parts come after this script, so that a file that was cut short can still say so.
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  if (!document.getElementById("licences")) throw new Error("This file is cut short. Download it again.");
  const element = document.getElementById(`part-${name}`);
  const text = element.textContent;
  element.remove();
  if (Uint8Array.fromBase64) return new Response(Uint8Array.fromBase64(text));
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return new Response(bytes);
}

async function compile(response) {
  // Compiling while downloading needs the right type, which not every host sends.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}
