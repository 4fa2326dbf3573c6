// Runs before each page's own scripts, and takes its times from the page's own clock.

const probe = { readyAt: {}, slowdown: 1, shift: 0 };
window.probe = probe;

new MutationObserver((changes) => {
  for (const { target } of changes) {
    if (target.dataset.state === "ready")
      probe.readyAt[target.dataset.widget] ??= performance.now();
  }
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });

new PerformanceObserver((list) => {
  for (const shift of list.getEntries()) probe.shift += shift.value;
}).observe({ type: "layout-shift", buffered: true });

window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    // Chromium cannot slow a worker, so its messages are held for as long as a slow one would take.
    let lastInLine = Promise.resolve();
    this.addEventListener("message", (event) => {
      const { took, memory } = event.data;
      probe.pythonBytes = memory ?? probe.pythonBytes;
      if (probe.slowdown === 1 || !took) return;
      event.stopImmediatePropagation();
      const due = new Promise((resolve) => setTimeout(resolve, took * (probe.slowdown - 1)));
      lastInLine = lastInLine.then(() => due).then(() => this.onmessage(event));
    });
  }
};

probe.whenReady = async (widget) => {
  while (!probe.readyAt[widget]) await new Promise((resolve) => setTimeout(resolve, 50));
  return probe.readyAt[widget];
};

probe.follow = async (address, widget) => {
  const link = [...document.links].find((each) => each.href === address);
  probe.readyAt = {};
  const began = performance.now();
  link.click();
  return (await probe.whenReady(widget)) - began;
};

const painted = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    }),
  );

const changed = (target, options, isDone) =>
  new Promise((resolve) => {
    const watcher = new MutationObserver(() => isDone() && resolve(watcher.disconnect()));
    watcher.observe(target, options);
  });

// From the click to the end of the first frame that has the whole answer.
probe.tap = async (selector) => {
  const button = document.querySelector(selector);
  const widget = button.closest("[data-widget]");
  const isIdle = () => !widget.hasAttribute("aria-busy");
  const answered = changed(widget, { attributeFilter: ["aria-busy"] }, isIdle);
  const began = performance.now();
  button.click();
  await answered.then(painted);
  return performance.now() - began;
};

// Undo takes turns with a scoring button, or with Redo where that score needs a form.
probe.tapAndUndo = async (count, slowdown) => {
  probe.slowdown = slowdown;
  const scoring = `[data-event="${probe.scoring}"]:enabled:not(form *)`;
  const taps = [];
  while (taps.length < count) {
    const again = document.querySelector(scoring) ? scoring : "[data-action=redo]";
    const button = taps.length % 2 ? again : "[data-action=undo]";
    taps.push(await probe.tap(`[data-widget=tally] ${button}`));
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return taps;
};

// From the last letter of a query to the first frame with its results.
probe.search = async (query) => {
  const input = document.querySelector(".md-search__input");
  const list = document.querySelector(".md-search-result__list");
  const listed = changed(list, { childList: true }, () => list.hasChildNodes());
  const began = performance.now();
  input.value = query;
  input.dispatchEvent(new Event("input"));
  await listed.then(painted);
  return performance.now() - began;
};

probe.memory = async () =>
  (await performance.measureUserAgentSpecificMemory()).bytes + probe.pythonBytes;

// Each key is timed from when the browser received it, so a busy page's delay counts.
probe.keys = [];
addEventListener(
  "keydown",
  ({ key, timeStamp }) => {
    if (key.length > 1) return;
    probe.lastKeyAt = timeStamp;
    const shown = () => probe.keys.push(performance.now() - timeStamp);
    addEventListener("input", () => painted().then(shown), { once: true, capture: true });
  },
  { capture: true },
);

// Call it before typing. `probe.shown` is from the last key to the first frame with that text.
probe.expect = (selector, text) => {
  const target = document.querySelector(selector);
  const anything = { subtree: true, childList: true, characterData: true };
  probe.shown = changed(target, anything, () => target.textContent.includes(text))
    .then(painted)
    .then(() => performance.now() - probe.lastKeyAt);
};
