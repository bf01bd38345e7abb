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

// The goal gives way to a button, first its second line and then the rest, so that the bar keeps its height.
{
  const [words, goal] = ["words", "goal"].map((id) => document.getElementById(id));
  const fit = () => {
    for (goal.dataset.fits of ["all", "goal", "nothing"]) if (goal.offsetHeight <= words.offsetHeight + 4) break;
  };
  new ResizeObserver(fit).observe(words);
  new MutationObserver(fit).observe(goal, { characterData: true, childList: true, subtree: true });
}
