// Runs in a page that holds the game in a frame, which it can resize far faster than a test can resize a window.
// It knows few of the game's parts by name, so a new view is judged with no change here.

const SLACK = 1.1;
const SMALLEST = { text: 11, control: 24, card: 16 };
const CONTROLS = "button, input, textarea, select, summary";
const GIVEN_UP = ".no-devil #pile-D, .no-stock #pile-S";

const frame = () => document.querySelector("iframe");
const nextFrame = () => new Promise(requestAnimationFrame);

function remembered(find) {
  const known = new Map();
  return (key) => known.get(key) ?? known.set(key, find(key)).get(key);
}

async function resize(width, height, isSeen = true) {
  Object.assign(frame(), { width, height });
  frame().style.opacity = isSeen ? "" : 0; // Painting would take longer than all the rest of a sweep.
  // The game hears of the new size after the first frame's callbacks, and may draw in the next.
  await nextFrame();
  await nextFrame();
  for (const animation of frame().contentDocument.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}

async function sweep(sizes, inBothPrints) {
  const found = [];
  for (const size of sizes) {
    await resize(...size, false);
    found.push([...audit(frame().contentWindow), ...(inBothPrints ? comparePrints(frame().contentDocument) : [])]);
  }
  return found;
}

/** Draws the table in the other print too, and compares the rank of each card. */
function comparePrints(page) {
  if (page.querySelector("dialog[open]")) return [];
  const ranks = () => [...page.querySelectorAll(".card[data-card] .index")].map((each) => each.getBoundingClientRect().height);
  const swap = () => {
    page.documentElement.classList.toggle("large-print");
    page.querySelector("#table").dispatchEvent(new Event("scroll")); // The game measures the table again.
  };
  const [isLarge, first] = [page.documentElement.matches(".large-print"), ranks()];
  swap();
  const [standard, large] = isLarge ? [ranks(), first] : [first, ranks()];
  swap();
  return large.some((rank, at) => rank < standard[at] - 0.1) ? ["large print is the smaller"] : [];
}

/** A point in view on each kind of thing that should scroll the page, which is put at its top. A swipe on a card that can move is a drag. */
function scrollStarts(isSwipe) {
  const { contentDocument: page, clientWidth, clientHeight } = frame();
  const starts = {};
  page.documentElement.scrollTop = 0;
  // A browser takes a touch that only just misses a card to be on it.
  const movable = [...page.querySelectorAll(".movable")].map((card) => card.getBoundingClientRect());
  const isNearMovable = (x, y) => movable.some(({ left, right, top, bottom }) => x > left - 16 && x < right + 16 && y > top - 16 && y < bottom + 16);
  if (page.documentElement.scrollHeight < clientHeight + 20) return starts;
  for (let y = clientHeight - 3; y > 40; y -= 4) {
    for (let x = 3; x < clientWidth; x += 8) {
      const part = page.elementFromPoint(x, y).closest(".card, [data-pile], #table, #masthead, #tools");
      if (!part || (isSwipe && isNearMovable(x, y))) continue;
      starts[part.matches(".card") ? "a card" : part.dataset.pile ? "a pile" : part.id] ??= [x, y];
    }
  }
  return starts;
}

/** Once any fling has ended. */
async function backToTop() {
  const view = frame().contentWindow;
  for (let still = 0; still < 8; still = view.scrollY ? 0 : still + 1) {
    view.scrollTo(0, 0);
    await nextFrame();
  }
}

async function hasScrolled() {
  for (let frames = 0; frames < 30 && !frame().contentWindow.scrollY; frames++) await nextFrame();
  return frame().contentWindow.scrollY > 0;
}

/** The middle of a column's last card, and the point level with it over another column: the shortest drag. */
function aim(source, target) {
  const page = frame().contentDocument;
  const cards = page.querySelectorAll(`[data-in="${source}"]`);
  const card = page.querySelector(`[data-in="${source}"][data-at="${cards.length - 1}"]`).getBoundingClientRect();
  const pile = page.querySelector(`[data-pile="${target}"]`).getBoundingClientRect();
  return [card, pile].map(({ x, width }) => [x + width / 2, card.y + card.height / 2]);
}

/** What is wrong with a page as it stands, in words. */
function audit(view) {
  const page = view.document;
  const faults = new Set();
  const style = remembered((element) => {
    const { clipPath, display, fontSize, overflowY, position } = view.getComputedStyle(element);
    return { clipPath, display, fontSize, overflowY, position };
  });
  const box = remembered((element) => element.getBoundingClientRect());
  const all = (selector, within = page) => [...within.querySelectorAll(selector)].filter(isShown);
  const ancestry = remembered((element) => (element === page.documentElement ? [] : [element, ...ancestry(element.parentElement)]));
  const crosses = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const isBeside = (a, b) => a.left < b.left - SLACK || a.right > b.right + SLACK;
  const isBeyond = (a, b) => a.top < b.top - SLACK || a.bottom > b.bottom + SLACK;
  const scrolls = (element) => element.scrollHeight > element.clientHeight;
  const windowBox = { left: 0, top: 0, right: page.documentElement.clientWidth, bottom: view.innerHeight };
  const scope = page.querySelector("dialog[open]") ?? page.body;

  function isShown(element) {
    const isVisible = element.checkVisibility({ visibilityProperty: true });
    return isVisible && ancestry(element).every((each) => style(each).clipPath !== "inset(50%)");
  }

  function name(element) {
    if (element.matches(".card, [data-pile]")) return element.matches(".card") ? "a card" : "a pile";
    const words = element.ariaLabel ?? element.textContent.trim().slice(0, 24);
    return `${words.replace(/\d+/g, "N")} (#${element.closest("[id]")?.id.replace(/\d+/, "N")})`;
  }

  /** Reports a box that no scrolling would show whole, and gives the part of it that shows now. */
  function reach(element, whole, clippers) {
    let [{ left, right, top, bottom }, isInScroller] = [whole, false];
    for (const clipper of clippers.filter((each) => style(each).overflowY !== "visible")) {
      const room = box(clipper);
      const isScroller = ["auto", "scroll"].includes(style(clipper).overflowY);
      const start = room.top - clipper.scrollTop;
      const extent = isScroller ? { top: start, bottom: start + clipper.scrollHeight + clipper.clientTop } : room;
      if (isBeside(whole, room) || (!isInScroller && isBeyond(whole, extent))) faults.add(`cut: ${name(element)}`);
      [top, bottom, isInScroller] = [Math.max(top, room.top), Math.min(bottom, room.bottom), isInScroller || isScroller];
    }
    const pageScrolls = scope === page.body && style(page.documentElement).overflowY === "auto";
    const extent = pageScrolls ? { top: 0, bottom: page.documentElement.scrollHeight } : windowBox;
    if (isBeside(whole, windowBox) || (top < bottom && isBeyond({ top, bottom }, extent))) faults.add(`off the page: ${name(element)}`);
    return { element, left, right, top, bottom };
  }

  const upToScope = (element) => ancestry(element).filter((each) => each !== page.body && scope.contains(each));

  function linesOfText() {
    const [lines, range] = [[], page.createRange()];
    const walker = page.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let text; (text = walker.nextNode()); ) {
      const element = text.parentElement;
      if (!text.data.trim() || element.closest("textarea") || !isShown(element)) continue;
      range.selectNode(text);
      const rects = [...range.getClientRects()].filter((rect) => rect.width);
      const [clippers, button] = [upToScope(element), element.closest("button:not([data-pile])")];
      const block = clippers.find((each) => !style(each).display.startsWith("inline"));
      for (const { left, right, top, bottom, height } of rects) {
        // A font's box is taller than its letters.
        const ink = { left, right, top: top + height * 0.2, bottom: bottom - height * 0.2 };
        lines.push({ ...reach(element, ink, clippers), block });
        if (button && (isBeside(ink, box(button)) || isBeyond(ink, box(button)))) faults.add(`spills out of its button: ${name(element)}`);
      }
      if (rects.length && parseFloat(style(element).fontSize) < SMALLEST.text - 0.1) faults.add(`too small to read: ${name(element)}`);
      // Japanese may break between any two characters. A file's name is one word.
      for (const { 0: word, index } of rects.length > 1 ? text.data.matchAll(/[\p{sc=Latin}\d]+(\.\w+)*/gu) : []) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (word.length < 15 && [...range.getClientRects()].filter((rect) => rect.width).length > 1) faults.add(`a word is broken: ${name(element)}`);
      }
    }
    return lines;
  }

  function checkWordsAndControls() {
    // A win may stand on the emptied table, and a bar may stick above what scrolls.
    const layer = (element) => ancestry(element).find((each) => each.matches("#result.won") || style(each).position === "sticky");
    const pairs = (boxes) => boxes.flatMap((a, at) => boxes.slice(at + 1).filter((b) => crosses(a, b)).map((b) => [a, b]))
      .filter(([a, b]) => layer(a.element) === layer(b.element));
    const lines = linesOfText();
    // A pile that has given its room to the columns is there only for the keys.
    const controls = all(CONTROLS, scope).filter((each) => !each.matches(GIVEN_UP) || view.innerWidth / view.innerHeight >= 5 / 4).map((each) => reach(each, box(each), upToScope(each).slice(1)));
    const cards = all(".card:not(.buried)", scope).map((each) => reach(each, box(each), upToScope(each).slice(1)));

    for (const [a, b] of pairs(lines.map((line) => ({ ...line, left: line.left - 2, right: line.right + 2 })))) {
      if (a.block !== b.block) faults.add(`words run together: ${name(a.element)} and ${name(b.element)}`);
    }
    for (const [a, b] of pairs(controls)) faults.add(`overlap: ${name(a.element)} and ${name(b.element)}`);
    for (const line of lines) {
      const isOver = ({ element }) => !element.dataset.pile && !element.contains(line.element) && layer(element) === layer(line.element);
      if (controls.some((control) => crosses(control, line) && control.element.type !== "range" && isOver(control))) faults.add(`under a control: ${name(line.element)}`);
    }
    for (const line of lines.filter(({ element }) => element.id !== "stock-count" && !element.closest("#result.won"))) {
      if (cards.some((card) => crosses(card, line))) faults.add(`under a card: ${name(line.element)}`);
    }
    for (const { element, left, right, top, bottom } of controls.filter(({ element }) => !element.dataset.pile)) {
      const { width, height } = box(element);
      if (Math.min(width, height) < SMALLEST.control - 0.5) faults.add(`too small to press: ${name(element)}`);
      const hit = bottom - top > 2 && page.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      if (hit && !element.contains(hit) && style(layer(hit) ?? hit).position !== "sticky") faults.add(`covered: ${name(element)}`);
    }
    for (const scroller of all("#panel-body, #result, #side-panel, #status-bar", scope)) {
      if (scroller.scrollWidth > scroller.clientWidth + SLACK) faults.add(`scrolls sideways: #${scroller.id}`);
      const lineHeight = parseFloat(style(scroller).fontSize) * 1.3;
      if (scroller.scrollHeight <= scroller.clientHeight + SLACK) continue;
      if (scroller.clientHeight < 3 * lineHeight) faults.add(`a slit to read through: #${scroller.id}`);
      const hasMore = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight > lineHeight / 2;
      if (hasMore && view.getComputedStyle(scroller, "::after").content === "none") faults.add(`scrolls with no sign: #${scroller.id}`);
    }
  }

  function checkFrame() {
    const parts = all("#masthead, #tools, main, #status-bar, #side-panel, #result:not(.won)");
    parts.forEach((a, at) => parts.slice(at + 1).forEach((b) => crosses(box(a), box(b)) && faults.add(`overlap: ${a.id || "table"} and ${b.id || "table"}`)));
    for (const each of all("#deal, #score")) {
      if (box(each).height > parseFloat(style(each).fontSize) * 3) faults.add(`more than two lines: #${each.id}`);
    }
    // Only a low window may scroll, and it opens on its tools.
    const isLow = view.innerHeight < (view.innerWidth > view.innerHeight ? 480 : 320);
    for (const each of isLow ? all("#tools button") : parts) {
      if (isBeyond(box(each), windowBox)) faults.add(`out of view: ${each.id || name(each)}`);
    }
  }

  function checkTable() {
    const table = box(page.querySelector("main"));
    const across = page.querySelector("#table").clientWidth;
    const card = box(page.querySelector("#pile-S")).width;
    // With the piles at the sides a table is 15 cards across and 7 down, and its labels; an upright one is 11 across.
    const isWide = view.innerWidth / view.innerHeight >= 5 / 4;
    const fair = isWide ? Math.min((across - 40) / 14.8, (table.height - 40) / 7.5) : Math.min(across / 11, table.height / 12.5);
    const [stock, column] = ["#pile-S", "#pile-1"].map((pile) => box(page.querySelector(pile)));
    if (isWide === stock.top > column.top && stock.left > column.left - SLACK && stock.left < box(page.querySelector("#pile-10")).left) faults.add("the piles have changed places");
    if (card < Math.max(Math.min(SMALLEST.card, across / 11), fair)) faults.add("the cards are smaller than there is room for");
    const share = (table.width * Math.min(table.height, view.innerHeight)) / (view.innerWidth * view.innerHeight);
    if (share < (all("#side-panel, #result").length ? 0.28 : 0.33)) faults.add("the table has too little of the window");
    for (const each of all("[data-pile], #board .caption, #stock-count")) {
      if (isBeside(box(each), table) || isBeyond(box(each), table)) faults.add(`off the table: ${name(each)}`);
    }
    for (const win of all("#result.won")) {
      if (all("#foundations [data-pile]").some((pile) => crosses(box(pile), box(win)))) faults.add("the win's card covers a foundation");
    }
    for (const pile of all("#columns [data-pile]")) {
      const cards = all(`[data-in="${pile.dataset.pile}"]`).map((each) => [box(each), each.dataset.card]).sort(([a], [b]) => a.top - b.top);
      if (cards.some(([each]) => isBeside(each, box(pile)))) faults.add("a card is off its column");
      const strips = cards.slice(1).flatMap(([below], at) => (cards[at][1] ? [below.top - cards[at][0].top] : []));
      const isFolded = pile.matches(".folded") && scrolls(page.querySelector("#table"));
      if (!isFolded && strips.some((strip) => strip < 10.5)) faults.add("a card's index is covered");
      if (cards.some(([each]) => isBeyond(each, box(pile)))) faults.add("a card is beyond its column");
      if (isFolded && strips.some((strip) => strip > 11.5)) faults.add("a column is folded before its cards have closed up");
      if (isFolded && cards.length <= 10 && view.innerHeight >= 640) faults.add("a short column does not fit");
    }
  }

  checkWordsAndControls();
  if (scope === page.body) {
    checkFrame();
    checkTable();
  }
  return [...faults];
}
