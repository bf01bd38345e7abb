// Puts a picture of the table on screen before Python is up: the player's own, or a deal face down.
// game/table/preview.py writes the picture, and the first real drawing replaces it.
(() => {
  const root = document.documentElement;
  const element = (id) => document.getElementById(id);

  function stored() {
    try {
      const picture = JSON.parse(localStorage.getItem("churchill.preview"));
      return picture?.format === 1 ? picture : null;
    } catch {
      return null;
    }
  }

  function faceDown() {
    const fan = (count) => Array(count).fill([""]);
    const piles = { S: fan(1), D: fan(6) };
    [1, 2, 3, 4, 5, 5, 4, 3, 2, 1].forEach((count, index) => (piles[index + 1] = fan(count)));
    return piles;
  }

  function drawCard(slot, [card, drop, strip, structure], at) {
    const view = document.createElement("div");
    const pile = slot.dataset.pile;
    const known = /^[A2-9TJQK][CDHS]$/.test(card);
    view.className = known ? `card preview rank-${card[0]} suit-${card[1]}` : "card preview back";
    if (typeof structure === "string") view.className += structure;
    if (known) view.innerHTML = element("face").innerHTML.replaceAll("{rank}", card[0]).replaceAll("{suit}", card[1]);
    if (pile !== "S" && pile !== "F") Object.assign(view.dataset, { in: pile, at }, known && { card });
    view.style.setProperty("--at", at);
    if (drop === undefined) view.classList.add("undealt");
    else view.style.setProperty("--drop", Number(drop));
    if (strip) view.style.setProperty("--strip", `calc(var(--card-width) * ${Number(strip)})`);
    slot.append(view);
  }

  function draw(piles) {
    for (const slot of document.querySelectorAll("[data-pile]")) {
      const cards = piles[slot.id.replace("pile-", "")] ?? [];
      if (slot.dataset.pile === "D") slot.className = cards.length ? `holds-${cards.length}` : "empty";
      cards.slice(0, 104).forEach((card, at) => drawCard(slot, card, at));
    }
  }

  const picture = stored();
  const deviceLook = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "";
  root.className = typeof picture?.look === "string" ? picture.look : deviceLook;
  if (!picture && parseFloat(getComputedStyle(element("ruler")).fontSize) >= 20) root.classList.add("large-print");
  element("table").classList.add("first-frame");
  requestAnimationFrame(() => setTimeout(() => element("table").classList.remove("first-frame")));
  try {
    // Another link in the address opens another game than the stored one.
    draw(picture && [picture.link, ""].includes(location.hash) ? picture.piles : faceDown());
  } catch {
    // A damaged picture only means a barer table for a moment.
  }
  performance.mark("churchill-table");
})();
