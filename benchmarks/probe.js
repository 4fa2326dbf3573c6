// Runs before each page's own scripts, and takes its times from the page's own clock.

const probe = { readyAt: {}, workers: 0, slowdown: 1, shift: 0 };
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
    probe.workers += 1;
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

// From the click to the end of the first frame with a new score, and of the first with everything.
probe.tap = async (selector) => {
  const button = document.querySelector(selector);
  const widget = button.closest("[data-widget]");
  const scores = () => widget.querySelector(".ts-scoreboard")?.textContent;
  const [before, began] = [scores(), performance.now()];
  const isIdle = () => !widget.hasAttribute("aria-busy");
  const anything = { subtree: true, childList: true, characterData: true, attributes: true };
  const moments = [
    changed(widget, anything, () => scores() !== before || isIdle()),
    changed(widget, { attributeFilter: ["aria-busy"] }, isIdle),
  ].map((moment) => moment.then(painted).then(() => performance.now() - began));
  button.click();
  const [score, whole] = await Promise.all(moments);
  return { score, whole };
};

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
