import { button, element } from "../host/shared.js";

/**
 * Buttons of which one is pressed.
 * @param {string} label
 * @param {Record<string, string>} names By key.
 * @param {(key: string) => void} chosen
 */
export function tabs(label, names, chosen) {
  const buttons = Object.entries(names).map(([key, name]) =>
    Object.assign(
      button(name, () => choose(key)),
      { value: key },
    ),
  );
  const row = Object.assign(element("div", "ts-tabs", ...buttons), {
    role: "group",
    ariaLabel: label,
  });
  /** @param {string} key */
  function choose(key) {
    for (const each of buttons) each.ariaPressed = String(each.value === key);
    chosen(key);
  }
  return { row, choose };
}
