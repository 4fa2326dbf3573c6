// Reads a result's QR code with the device's camera.

import decodeQr from "qr/decode.js";
import { closeDialog, element, showDialog, warning } from "../host/shared.js";

const TITLE = "Scan a result code";
const LOOK_EVERY_MS = 120;
const INSTEAD = "Scan the code with a phone’s own camera, or paste it, instead.";
/** @type {Record<string, string>} */
const REFUSALS = {
  NotAllowedError: "This page has not been allowed to use the camera.",
  NotFoundError: "This device has no camera.",
  NotReadableError: "Another program is using the camera.",
};

/**
 * @param {HTMLVideoElement} video
 * @param {CanvasRenderingContext2D} frame
 */
function codeIn(video, frame) {
  const { videoWidth: width, videoHeight: height } = video;
  if (!width) return "";
  Object.assign(frame.canvas, { width, height });
  frame.drawImage(video, 0, 0);
  try {
    return decodeQr(frame.getImageData(0, 0, width, height));
  } catch {
    return "";
  }
}

/** @param {(text: string) => void} found */
export async function scan(found) {
  if (!navigator.mediaDevices) {
    return showDialog(
      TITLE,
      warning(`A browser gives no camera to a page on plain http. ${INSTEAD}`),
    );
  }
  const video = Object.assign(element("video", "ts-camera"), { muted: true, playsInline: true });
  const frame = element("canvas", "").getContext("2d", { willReadFrequently: true });
  const isWanted = () => Boolean(video.closest("dialog[open]"));
  showDialog(TITLE, element("p", "", "Hold the finished tally’s code up to the camera."), video);
  /** @type {MediaStream | undefined} */
  let stream;
  try {
    const wishes = { facingMode: "environment", width: { ideal: 1280 } };
    stream = await navigator.mediaDevices.getUserMedia({ video: wishes });
    video.srcObject = stream;
    await video.play();
    while (frame && isWanted()) {
      const text = codeIn(video, frame);
      if (text) {
        closeDialog();
        return found(text);
      }
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    }
  } catch (error) {
    const cause = REFUSALS[Object(error).name] ?? "The camera would not start.";
    if (isWanted()) showDialog(TITLE, warning(`${cause} ${INSTEAD}`));
  } finally {
    for (const track of stream?.getTracks() ?? []) track.stop();
  }
}
