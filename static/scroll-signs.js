// What the style sheets cannot measure for themselves.

// Marks each region that has more below its edge, for frame.css to show: a phone draws no scroll bar at rest.
for (const region of document.querySelectorAll("#result, #side-panel, #status-bar, #panel-body")) {
  const mark = () => region.toggleAttribute("data-more", region.scrollHeight - region.scrollTop - region.clientHeight > 4);
  const sizes = new ResizeObserver(mark);
  // Sizes are reported once the page is laid out anyway, so watching them costs a move nothing.
  const watch = () => {
    sizes.disconnect();
    for (const each of [region, ...region.children]) sizes.observe(each);
  };
  new MutationObserver(watch).observe(region, { childList: true });
  region.addEventListener("scroll", mark);
  watch();
}

// Where the page can scroll or is pinched larger, a swipe from a card that cannot move pans it: see cards.css.
{
  const page = document.documentElement;
  const mark = () => page.toggleAttribute("data-pans", page.scrollHeight > page.clientHeight + 1 || visualViewport.scale > 1.01);
  new ResizeObserver(mark).observe(document.getElementById("status-bar"));
  visualViewport.addEventListener("resize", mark);
}

// Words that can be done without give way where there is no room, in whatever language and size of text.
function giveWay(id, roomId, fits) {
  const [words, room] = [id, roomId].map((each) => document.getElementById(each) ?? document.body);
  const fit = () => {
    for (words.dataset.fits of ["all", "most", "nothing"]) if (fits(words, room)) break;
  };
  new ResizeObserver(fit).observe(room);
  new MutationObserver(fit).observe(words, { characterData: true, childList: true, subtree: true });
}

giveWay("goal", "words", (goal, room) => goal.offsetHeight <= room.offsetHeight + 4);
giveWay("tools", "", (tools, page) => {
  const buttons = [...tools.children];
  const across = buttons.reduce((sum, button) => sum + button.offsetWidth, 0);
  const isBesideMasthead = tools.offsetWidth < page.clientWidth - 100 && tools.offsetWidth > tools.offsetHeight;
  const spills = buttons.some((button) => button.scrollWidth > button.clientWidth);
  return !spills && !(isBesideMasthead && across > page.clientWidth * 0.6);
});
