// Makes a tap count once, and on what the player saw, wherever on the page it falls. This is not in
// Python because it hears every press twice over, and most of them are waiting for a card to move.

const MS_TO_SEE = 400; // What a tap has brought up.
const MS_TO_LIFT_A_PALM = 400; // After its pen.
const TAP_SLOP = { mouse: 5, touch: 24, pen: 24 }; // Pixels.

// What is the same about a control when it is drawn again, and differs for any other in its place.
function identityOf(target) {
  if (!(target instanceof Element)) return "";
  const control = target.closest("label") ?? target.closest("#table, button, a, summary, input, textarea");
  if (!control) return target.tagName === "DIALOG" ? "backdrop" : "";
  return [control.dataset.do, control.id || (control.dataset.arg ?? (control.dataset.do || control.textContent))].join();
}

// Python's start blocks the page, so what was done to the picture of the table can arrive after the real one is drawn.
function ignoreEarlierInput() {
  const readyAt = new Event("ready").timeStamp;
  for (const type of ["pointerdown", "click", "keydown"]) {
    addEventListener(type, (event) => event.timeStamp < readyAt && event.stopImmediatePropagation(), true);
  }
}

// The win's card waits while the cards fly, unless a tap or a key asks for it.
function letCelebrationsBeSkipped() {
  const end = () => {
    if (!document.body.classList.contains("celebrating")) return;
    document.body.classList.remove("celebrating");
    for (const flight of document.getElementById("cards").getAnimations({ subtree: true })) flight.finish();
  };
  addEventListener("pointerdown", end);
  addEventListener("keydown", end, true);
  addEventListener("animationend", ({ animationName }) => animationName === "wait-for-the-cards" && end());
}

function guardTaps() {
  const presses = new Map(); // By pointer, while it is down.
  let latest; // The press that the browser's next mousedown or click comes of.
  let acted; // The last press that did something.
  let penLifted = -Infinity;

  const isNear = (event, press) => Math.hypot(event.clientX - press.x, event.clientY - press.y) < TAP_SLOP[press.kind];
  const refuse = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  // By the browser's clock for events, and not before the page has finished what the press set off.
  const noteActed = (press, event) => (acted = { ...press, ended: Math.max(event.timeStamp, performance.now()) });
  // A browser aims a tap's click at whatever is there by then. It may also move a near miss onto a button.
  const isUnmeant = (event, press) => {
    const now = identityOf(press.on ? event.target : document.elementFromPoint(press.x, press.y));
    return press.isRefused || (now !== "" && now !== press.on);
  };

  const onPress = (event) => {
    const press = { x: event.clientX, y: event.clientY, kind: event.pointerType, on: identityOf(event.target) };
    if (event.isPrimary) for (const [id, other] of presses) if (other.kind === press.kind) presses.delete(id);
    if (press.kind === "pen") for (const other of presses.values()) other.isRefused = true;
    const hasPen = [...presses.values()].some(({ kind }) => kind === "pen");
    const isPalm = press.kind === "touch" && (hasPen || event.timeStamp - penLifted < MS_TO_LIFT_A_PALM);
    const isBlind = acted && event.timeStamp - acted.ended < MS_TO_SEE && isNear(event, acted) && press.on !== acted.on;
    press.isRefused = isPalm || isBlind;
    presses.set(event.pointerId, (latest = press));
    if (press.isRefused) refuse(event);
  };
  const onEnd = (event) => {
    const press = (latest = presses.get(event.pointerId));
    presses.delete(event.pointerId);
    if (press?.kind === "pen") penLifted = event.timeStamp;
    if (!press || press.isRefused || event.type === "pointercancel") return;
    if (press.on === identityOf(document.getElementById("table"))) return noteActed(press, event);
    // A browser makes no click of a tap while another finger rests on the screen.
    const button = !event.isPrimary && press.kind === "touch" && event.target.closest?.("button");
    if (button && isNear(event, press) && button.isConnected) {
      button.click();
      noteActed(press, event);
      press.isRefused = true; // In case this one does.
    }
  };
  // A key or a screen reader clicks with no pointer, and no `detail`.
  const onClick = (event) => {
    if (!event.detail || !latest) return;
    const press = latest;
    latest = null;
    if (isUnmeant(event, press)) refuse(event);
    else addEventListener("click", () => noteActed(press, event), { once: true });
  };

  addEventListener("pointerdown", onPress, true);
  addEventListener("mousedown", (event) => latest && isUnmeant(event, latest) && refuse(event), true);
  addEventListener("click", onClick, true);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, onEnd);
}
