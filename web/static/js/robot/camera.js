/** Shows the camera one picture at a time, so that a slow link skips pictures and never lags. */
import { causeOf, unreachable } from "../api.js";
import { find, setText } from "../dom.js";
import { onStatus } from "./status.js";

const PAUSE_MILLISECONDS = 100;
const PAUSE_AFTER_FAILURE_MILLISECONDS = 3000;
const PATIENCE_MILLISECONDS = 8000;

const card = find("#camera");
/** @type {HTMLCanvasElement} */
const canvas = find("canvas", card);
const notice = find(".notice", card);
let showing = false;

/** @returns {Promise<string>} why there is no picture, or nothing */
async function drawPicture() {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const reply = await fetch("/api/robot/camera.jpg", { signal, cache: "no-store" });
  if (!reply.ok) return causeOf(reply.status, await reply.text());
  const picture = await createImageBitmap(await reply.blob());
  canvas.width = picture.width;
  canvas.height = picture.height;
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  picture.close();
  return "";
}

async function keepShowing() {
  showing = true;
  while (!card.hidden && !document.hidden) {
    const problem = await drawPicture().catch(unreachable);
    // An old picture would pass for the robot standing still.
    canvas.hidden = problem !== "";
    notice.hidden = problem === "";
    setText(notice, problem);
    const pause = problem ? PAUSE_AFTER_FAILURE_MILLISECONDS : PAUSE_MILLISECONDS;
    await new Promise((resume) => setTimeout(resume, pause));
  }
  showing = false;
}

onStatus((status) => {
  if (status) card.hidden = !status.camera;
  if (!showing) keepShowing();
});
