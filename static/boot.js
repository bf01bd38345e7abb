// Brings Python up and hands the page to game.ui, with progress on the way and the cause of a failure.

const STALL_SECONDS = 20; // With no byte arriving.
const START_SECONDS = 60; // From the last byte to a running game; a slow phone needs a tenth of it.
const BAR_STEPS = 20; // Each costs a repaint.
const DOWNLOAD_SHARE = 0.9; // Of the progress bar.

const root = document.documentElement;
const loadingText = document.getElementById("loading-text");
const loadingBar = document.getElementById("loading-bar");
const retryButton = document.getElementById("retry");
let watchdog;
let givenUp = false;

// `words` is a function, since the language may still be on its way.
function showState(state, words) {
  withLanguage(() => {
    if (root.dataset.state !== state) root.dataset.state = state;
    if (loadingText.textContent !== words()) loadingText.textContent = words();
    loadingBar.hidden = state === "failed";
    retryButton.hidden = state !== "failed";
  });
}

function showFailure(cause) {
  clearTimeout(watchdog);
  showState("failed", () => tr("The game could not start. {cause}", { cause: cause() }));
}

// Each step forward resets the watchdog, and withdraws its message if the load has picked up again.
function showProgress(fraction) {
  if (givenUp) return;
  const downloading = hosted && fraction < 1;
  showState("loading", () => (downloading ? tr("Loading the game…") : tr("Starting the game…")));
  loadingBar.value = (loadingBar.max * DOWNLOAD_SHARE * Math.floor(fraction * BAR_STEPS)) / BAR_STEPS;
  clearTimeout(watchdog);
  watchdog = downloading
    ? setTimeout(showFailure, STALL_SECONDS * 1000, () => tr("The download has stalled."))
    : setTimeout(showFailure, START_SECONDS * 1000, () => tr("Python was not running after a minute."));
}

// The newest features that the page cannot do without. An older browser would draw a broken table.
function missingFeature() {
  const objects = ["WebAssembly", "DecompressionStream", "WritableStream", "HTMLDialogElement", "ResizeObserver"];
  const styles = ["height: 100dvh", "container-type: size", "color: color-mix(in srgb, red, blue)"];
  if (!CSS.registerProperty) return "@property"; // Without it, a card's print is sized by the card and not the table.
  return objects.find((name) => !window[name]) ?? styles.find((style) => !CSS.supports(style));
}

// After a fatal error Python cannot be used again. Every move was saved as it was made.
function stopGame() {
  for (const type of ["keydown", "close"]) addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  dropSnapshot(); // In case it was the cause.
  showPlainMessage(tr("The game has stopped. Reload the page to go on from your last saved move."), tr("Reload"));
}

// Gives a function that starts a worker, with these parts and whatever else `extras` resolves to.
function workerMaker(scripts, parts) {
  // Pyodide avoids a crash on iPads, but knows them by a property that workers lack.
  const device = `navigator.maxTouchPoints = ${navigator.maxTouchPoints || 0};\n`;
  let address;
  return (extras) => {
    // From memory, so that an update in another tab cannot take it away, and the page's policy binds it.
    address ??= URL.createObjectURL(new Blob([device, ...scripts.flatMap((script) => [script, "\n"])], { type: "text/javascript" }));
    const worker = new Worker(address); // Classic: Chromium refuses a module worker on file://.
    Promise.resolve(extras)
      .then((more) => worker.postMessage({ parts, ...more }, more.snapshot ? [more.snapshot] : []))
      .catch((error) => {
        console.error(error);
        worker.dispatchEvent(new MessageEvent("message", { data: null }));
      });
    return worker;
  };
}

// Resolves to a function that makes a snapshot, if this start had none to use.
async function startGame() {
  showProgress(0);
  const journal = openJournal();
  const snapshot = readSnapshot();
  const loading = loadParts(showProgress);
  // A restore can begin while the WebAssembly is still being compiled.
  const scriptNames = Object.keys(config.scripts);
  const restoring = Promise.all([snapshot, ...scriptNames.map((name) => loading[name])]).then(([snapshot]) =>
    restorePython({ wasm: loading.wasm, lock: config.lock }, snapshot),
  );
  const { restored, ...parts } = await allOf({ ...loading, restored: restoring });
  const scripts = scriptNames.map((name) => parts[name]);
  for (const name of scriptNames) delete parts[name];
  Object.assign(parts, { lock: config.lock, wheelName: config.wheelName });
  showProgress(1);
  const newWorker = workerMaker(scripts, parts);
  churchill.startWorker = () => newWorker(readSnapshot().then((snapshot) => ({ snapshot })));

  const python = restored ?? (await startPython(parts));
  churchill.journal = await journal();
  await churchill.translator.ready;
  python.pyimport("game.ui").main();
  ignoreEarlierInput();
  python._api.on_fatal = stopGame; // As Pyodide's own console does.
  clearTimeout(watchdog);
  showState("ready", () => "");
  performance.mark("churchill-ready", { detail: { restored: Boolean(restored) } });
  return restored ? null : () => makeSnapshot(newWorker);
}

// Only once the game is running, so that nothing competes with its start.
async function prepareLaterVisits(keepSnapshot) {
  if (!(hosted && (await keepOffline("refill")) && config.snapshot && keepSnapshot)) return;
  if (!keptOffline) await compileOfflineCopy();
  await keepSnapshot();
}

async function giveUp(error) {
  console.error(error);
  givenUp = true;
  await dropSnapshot(); // In case it was the cause.
  showFailure(error.words ?? (() => (window.causeOf ? causeOf(error) : error.message)));
  if (hosted) keepOffline("check"); // A newer build may fix it, or a sound copy of this one.
}

guardTaps();
letCelebrationsBeSkipped();
window.churchill = { update: reloadNewest };
retryButton.addEventListener("click", reloadNewest);
document.getElementById("update-now").addEventListener("click", () => {
  if (!churchill.mayUpdate || churchill.mayUpdate()) reloadNewest();
});
// Before the page has loaded, or a screen reader would begin to read all of it, and keep the keys.
document.getElementById("pile-1").focus({ preventScroll: true, focusVisible: false });
getSelection().collapse(document.getElementById("pile-1")); // Orca starts from the caret.
const lacking = missingFeature();
if (lacking) showTooOld(lacking);
else {
  churchill.translator = startTranslating();
  startGame().then(prepareLaterVisits, giveUp);
}
