// Runs before each page's own scripts, and takes its times from the page's own clock.

const probe = { readyAt: {}, workers: 0, pythonMs: 0, shift: 0 };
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
    this.addEventListener("message", ({ data }) => {
      probe.pythonMs += data.took ?? 0;
      probe.pythonBytes = data.memory ?? probe.pythonBytes;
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

// From the click to the end of the first frame that shows Python's answer.
probe.tap = async (selector) => {
  const button = document.querySelector(selector);
  const widget = button.closest("[data-widget]");
  probe.pythonMs = 0;
  const began = performance.now();
  await new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!widget.hasAttribute("aria-busy")) resolve(watcher.disconnect());
    });
    watcher.observe(widget, { attributeFilter: ["aria-busy"] });
    button.click();
  });
  await painted();
  return { total: performance.now() - began, python: probe.pythonMs };
};
