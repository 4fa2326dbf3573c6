// Hands out a scenario by link, QR code or file.

import { button, copy, drawQr, element, exportSave, showDialog, warning } from "../host/shared.js";
import { ask, causeOf, site } from "./python.js";

/** @param {import("./kept.js").Kept} kept */
export async function share(kept) {
  const file = button("Save as a .md file", () => exportSave(kept));
  const without = (/** @type {string} */ why) => showDialog("Share", warning(why), file);
  if (!kept.playable) return without("It has problems, so there is no link yet.");
  showDialog("Making the link…");
  let handed;
  try {
    handed = await ask("hand_out", { handout: kept.playable, site });
  } catch (error) {
    return without(causeOf(error));
  }
  const what = site.address ? "link" : "code";
  const field = Object.assign(element("input", ""), { type: "text", readOnly: true });
  Object.assign(field, { id: "ts-scenario-link", value: handed.link });
  const label = element("label", "", site.address ? "Link" : "Code, to paste into Open");
  label.htmlFor = field.id;
  const copying = button(`Copy the ${what}`, () => copy(field, copying), "ts-primary");
  const qr = element("div", "ts-qr");
  if (handed.in_qr) drawQr(qr, handed.in_qr);
  qr.dataset.qr = handed.in_qr;
  showDialog(
    `Share ${kept.title}`,
    kept.playable.text !== kept.text &&
      warning(`The text has problems, so the ${what} holds the last version that had none.`),
    element("p", "", "This hands over a copy. After an edit, share it again."),
    !site.address &&
      element("p", "", "No other device can reach this copy of the site, so there is no link."),
    element("div", "ts-field", label, field),
    element("div", "ts-row", copying, file),
    element("div", "ts-share", element("p", "", handed.about_qr), qr),
  );
}
