// The messages between the host and Python. rules_views/widgets/protocol.py is the other side.

/**
 * @typedef {object} Config
 * @property {string} scenario
 * @property {string} variant
 * @property {{root: string, from_disk: boolean, address: string}} site
 * @property {object} store_rulings
 * @property {string} saves
 * @property {boolean} follows_battles
 * @property {boolean} is_in_play
 * @property {object[]} [rules] Those of each scenario file that it shows.
 * @property {import("./offers.js").Offer[]} [offers]
 */

/**
 * Something the user did. A blank `action` only asks for a drawing.
 * @typedef {object} Action
 * @property {string} action
 * @property {string} [value]
 * @property {string} [form]
 * @property {Record<string, string[]>} [typed]
 * @property {string} [file] Base64.
 * @property {string} [context] The `data-context` around the button.
 * @property {string} [meaning] The button's, as controls.js gives it.
 * @property {boolean} [repeats] Whether two quick taps on the button are two actions.
 */

/**
 * An action on its way to Python.
 * @typedef {object} Errand
 * @property {string} id The save that was on screen when the user acted.
 * @property {string} key Names this action for good, so that it counts once.
 * @property {boolean} [isShared] Other tabs can see it waiting.
 * @property {boolean} [isInherited] Another tab left it waiting.
 * @property {(reply: Reply) => void} [accepted]
 * @typedef {Action & Errand} Job
 */

/**
 * @typedef {object} Save
 * @property {string} widget
 * @property {string} scenario
 * @property {string} text
 * @property {string} title
 * @property {string} status
 * @property {boolean} [finished]
 * @property {string} [follows] A text that is in every saved battle that belongs to this save.
 * @property {boolean} [new]
 */

/**
 * @typedef {object} Reply
 * @property {string} [html] Absent if the prerendered drawing is still right.
 * @property {{edits?: object}} memory
 * @property {string} unit
 * @property {string} error
 * @property {Save} [save]
 * @property {Save} [hand_over]
 * @property {boolean} [close]
 * @property {string} [device_rulings]
 * @property {{name: string, type: string, text: string}} [download]
 * @property {string} [go_to]
 * @property {string} [announce]
 * @property {boolean} [private]
 * @property {string} [damaged]
 * @property {string} [damaged_rulings]
 */

export {};
