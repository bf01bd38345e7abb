// The page's half of test_monkey.py. Real input waits for a frame at each event, so most is scripted here.
(seed) => {
  if (!location.host) return;
  // The page's own chance, which picks its deals, follows the seed too.
  let state = seed + 1000 * (sessionStorage.visits = Number(sessionStorage.visits ?? 0) + 1);
  crypto.getRandomValues = (array) => {
    for (let i = 0; i < array.length; i++) array[i] = (state = (state * 48271) % 2147483647) >> 8;
    return array;
  };

  // A spot is a selector, which of its matches, and how far across and down that element, each from 0 to 1.
  const locate = ([selector, which, across, down]) => {
    const dialog = document.querySelector("dialog[open]");
    const found = [...(dialog ?? document).querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const target = found[Math.floor(which * found.length)] ?? document.body;
    if (dialog) target.scrollIntoView({ block: "nearest" });
    const box = target.getBoundingClientRect();
    return [box.x + box.width * across, box.y + box.height * down];
  };
  const under = ([x, y]) => document.elementFromPoint(x, y) ?? document.body;
  const point = (type, target, [clientX, clientY], more) => {
    const buttons = Number(type == "pointerdown" || type == "pointermove");
    const options = { bubbles: true, cancelable: true, isPrimary: true, pointerId: 9, pointerType: "touch" };
    target.dispatchEvent(new PointerEvent(type, { ...options, clientX, clientY, buttons, ...more }));
  };

  const actions = {
    key(key) {
      for (const type of ["keydown", "keyup"])
        document.activeElement.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true, cancelable: true }));
    },
    tap(spot) {
      const at = locate(spot), target = under(at);
      for (const type of ["pointerdown", "pointerup", "click"]) point(type, target, at, { detail: 1 });
    },
    drag(from, to, ending, interruptingKey) {
      const start = locate(from), end = locate(to), target = under(start);
      point("pointerdown", target, start);
      point("pointermove", target, end);
      if (interruptingKey) actions.key(interruptingKey);
      point(ending, target, end);
    },
    leaveAsides() {
      document.querySelector("dialog").close();
      for (const command of ["cancel", "leave"]) document.querySelector(`[data-do=${command}]`)?.click();
    },
  };
  window.monkey = { locate, run: (script) => script.forEach(([name, ...details]) => actions[name](...details)) };
}
