// All that a script in widgets/later/ may use of the page's own. See build/bundle.js.

export { takeRulesFrom } from "../site/excerpts.js";
export { closest, siteRoot } from "../site/material.js";
export { visit } from "../site/navigation.js";
export { followRulings } from "../site/rulings.js";
export { showStageOf } from "../site/stages.js";
export { publicAddress } from "./address.js";
export { Refusal } from "./arrivals.js";
export { copy, exportSave } from "./device.js";
export { askWhich, closeDialog, showDialog } from "./dialog.js";
export { all, announce, button, element, fragment, pageShows } from "./dom.js";
export { mount, widgetNamed } from "./index.js";
export { warning } from "./notices.js";
export { Python, python } from "./python.js";
export { drawQr } from "./qr.js";
export { addressOfPage, carriedBy, isTrial } from "./routes.js";
export * as saves from "./saves.js";
export { drawShelf } from "./shelf.js";
export * as store from "./store.js";
export { steadily } from "./taps.js";
