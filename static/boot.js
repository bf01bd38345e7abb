// Brings Python up and hands the page to game.ui, with progress on the way and the cause of a failure.

const STALL_SECONDS = 20; // With no byte arriving.
const START_SECONDS = 60; // From the last byte to a running game; a slow phone needs a tenth of it.
const DOWNLOAD_SHARE = 0.9; // Of the progress bar.

const root = document.documentElement;
const loadingText = document.getElementById("loading-text");
const loadingBar = document.getElementById("loading-bar");
const retryButton = document.getElementById("retry");
let watchdog;

function showState(state, text) {
  if (root.dataset.state !== state) root.dataset.state = state;
  if (loadingText.textContent !== text) loadingText.textContent = text;
  loadingBar.hidden = state === "failed";
  retryButton.hidden = state !== "failed";
}

function showFailure(cause) {
  clearTimeout(watchdog);
  showState("failed", `The game could not start. ${cause}`);
}

// Each step forward resets the watchdog, and withdraws its message if the load has picked up again.
function showProgress(fraction) {
  const downloading = hosted && fraction < 1;
  showState("loading", downloading ? "Loading the game…" : "Starting the game…");
  loadingBar.value = loadingBar.max * DOWNLOAD_SHARE * fraction;
  clearTimeout(watchdog);
  watchdog = downloading
    ? setTimeout(showFailure, STALL_SECONDS * 1000, `The download has stalled for ${STALL_SECONDS} seconds.`)
    : setTimeout(showFailure, START_SECONDS * 1000, `Python was not running after ${START_SECONDS} seconds.`);
}

function checkBrowser() {
  const missing = ["WebAssembly", "DecompressionStream", "WritableStream"].find((name) => !window[name]);
  if (missing) {
    throw new Error(
      `This browser lacks ${missing}, or has it turned off. Chrome 112, Firefox 113 and Safari 16.4 or later have it.`,
    );
  }
}

function runScript(bytes) {
  const script = document.createElement("script"); // The security policy knows it by its hash.
  script.textContent = new TextDecoder().decode(bytes);
  document.head.appendChild(script).remove();
  if (!window.startPython) throw new Error("The runtime's script is damaged, or too new for this browser.");
}

async function boot() {
  let failed = false;
  try {
    checkBrowser();
    showProgress(0);
    const { script, ...loaded } = await loadParts((fraction) => failed || showProgress(fraction));
    const parts = { ...loaded, lock: config.lock, wheelName: config.wheelName };
    showProgress(1);
    runScript(script);
    const workerUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    window.churchill = Object.assign(window.churchill || {}, {
      startWorker() {
        const worker = new Worker(workerUrl); // Classic: Chromium refuses a module worker on file://.
        worker.postMessage(parts);
        return worker;
      },
    });
    const python = await startPython(parts);
    python.pyimport("game.ui").main();
    clearTimeout(watchdog);
    showState("ready", "");
    performance.mark("churchill-ready");
  } catch (error) {
    failed = true;
    console.error(error);
    showFailure(window.causeOf ? causeOf(error) : error.message);
  }
}

retryButton.addEventListener("click", () => location.reload());
boot();
