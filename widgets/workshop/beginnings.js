// The ways to a first draft, and the list of this device's scenarios.

import * as kept from "../device/kept.js";
import { ask, causeOf } from "../device/python.js";
import { all, button, drawShelf, element, store, warning } from "../host/shared.js";

const ANSWERS = "workshop-form";

/** @param {HTMLElement} root */
export function drawKept(root) {
  const [shelf] = all(root, "[data-kept]");
  if (!shelf) return;
  drawShelf(shelf, {
    title: "This device’s scenarios",
    holds: ({ widget }) => widget === kept.WORKSHOP,
    openId: "",
    resume: ({ id }) => location.assign(`#draft=${id}`),
    changed: () => drawKept(root),
  });
}

/**
 * @param {HTMLElement} said Where a refusal is shown.
 * @param {() => Promise<string>} written
 */
async function begin(said, written) {
  const root = said.closest("[data-widget]");
  if (!root || root.ariaBusy) return;
  root.ariaBusy = "true";
  said.replaceChildren(element("p", "", "Writing it…"));
  try {
    const edited = Math.floor(Date.now() / 1000);
    const { id } = await kept.add({ text: await written(), edited, is_whole: true });
    if (said.isConnected) location.assign(`#draft=${id}`);
  } catch (error) {
    said.replaceChildren(warning(causeOf(error)));
    said.scrollIntoView({ block: "nearest" });
  }
  root.ariaBusy = null;
}

function status() {
  return Object.assign(element("div", ""), { role: "status" });
}

function shortForm() {
  const fields = Object.assign(element("div", "ts-fields"), { innerHTML: SUPPLIES.form });
  const form = Object.assign(element("form", "", fields), { noValidate: true });
  const [said, send] = [
    status(),
    element("button", "ts-button ts-primary", "Write the first draft"),
  ];
  const answers = () => {
    const data = new FormData(form);
    return Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name)]));
  };
  const before = store.parsed(store.tab.get(ANSWERS));
  for (const control of before ? form.querySelectorAll("input, select") : []) {
    const field = /** @type {HTMLInputElement} */ (control);
    const given = before[field.name] ?? [];
    if (["checkbox", "radio"].includes(field.type)) field.checked = given.includes(field.value);
    else field.value = given[0] ?? field.value;
  }
  form.addEventListener("input", () => store.tab.set(ANSWERS, JSON.stringify(answers())));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    begin(said, () => ask("first_draft", { typed: answers() }));
  });
  form.append(element("div", "ts-row", send), said);
  return form;
}

/**
 * @param {HTMLElement} root
 * @param {boolean} isDraftMissing
 */
export function drawBeginnings(root, isDraftMissing) {
  const [shelf, said] = [element("div", ""), status()];
  shelf.dataset.kept = "";
  const templates = SUPPLIES.templates.map(({ title, about, text }) => {
    const template = button(title, () => begin(said, async () => text));
    template.append(element("small", "", about));
    return template;
  });
  const open = button("Open a file or link", () => {});
  Object.assign(open.dataset, { open: "" });
  root.replaceChildren(
    element(
      "div",
      "ts-shelf ts-beginnings",
      isDraftMissing && warning("That draft is not on this device, or has been removed."),
      shelf,
      element(
        "div",
        "ts-beginnings__ways",
        element("section", "", element("h2", "", "Answer a few questions"), shortForm()),
        element(
          "section",
          "",
          element("h2", "", "Or start from a template"),
          element("div", "ts-templates", ...templates),
          said,
          element("h2", "", "Or from someone’s scenario"),
          element("div", "ts-row", open),
        ),
      ),
    ),
  );
  root.dataset.state = "ready";
  drawKept(root);
}
