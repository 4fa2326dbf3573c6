import { element } from "../host/shared.js";

/** @param {import("./python.js").Problem} problem Its message quotes the file in backticks. */
export function worded({ line, message }) {
  const parts = message
    .split(/`([^`]+)`/)
    .map((part, at) => (at % 2 ? element("code", "", part) : part));
  return element("span", "", element("strong", "", `Line ${line}:`), " ", ...parts);
}
