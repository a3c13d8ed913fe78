/** The timeline: where the run is, where its verdicts fall, and scrubbing. */

import { byId, element } from "../common/dom.js";
import { pause } from "./player.js";
import { scene } from "./scene.js";
import { isBusy, onServer, post } from "./server.js";

const NOTCHES = 120; // so that each is a pixel or two wide

const slider = byId("timeline", HTMLInputElement);
const { format } = new Intl.NumberFormat("en");

/** The step that the user has dragged to and that has yet to be asked for. @type {number | null} */
let wanted = null;
let isScrubbing = false;
let furthest = 0;

/** Wire up the slider and the step counter. */
export function startTimeline() {
  slider.addEventListener("input", scrub);
  slider.addEventListener("change", scrub);
  slider.addEventListener("pointerup", () => slider.classList.remove("held")); // if it ends unchanged
  onServer("settled", seek);
  scene.on("world", () => {
    furthest = 0;
  });
  scene.on("frame", show);
  show();
}

/** @param {Event} event  a change means that the slider has been let go */
function scrub({ type }) {
  slider.classList.toggle("held", type === "input");
  wanted = stepAt(slider.valueAsNumber);
  isScrubbing = true;
  pause();
  if (!isBusy()) seek();
}

/** One request at a time, always for the latest position. */
function seek() {
  if (wanted === null) isScrubbing = false;
  else post("seek", { step: wanted });
  wanted = null;
}

function show() {
  const step = scene.frame.step + Number("phase" in scene.frame);
  const { length, verdictSteps } = scene.world;
  const end = Math.max(furthest, step, ...verdictSteps);
  if (end !== furthest || !end) {
    furthest = end;
    slider.max = String(Math.min(end, NOTCHES));
    byId("flags").replaceChildren(...verdictSteps.map(flag));
  }
  if (!isScrubbing) slider.valueAsNumber = notchOf(step);
  slider.setAttribute("aria-valuetext", `Step ${format(step)}`);
  const epoch = step ? ` · epoch ${format(Math.ceil(step / length))}` : "";
  byId("position").replaceChildren(element("b", `Step ${format(step)}`), epoch);
}

/**
 * Learning happens early, so a long run's notches are single steps at first, and then grow.
 * @param {number} notch
 */
function stepAt(notch) {
  return notch && Math.max(notch, Math.round(furthest ** (notch / Number(slider.max))));
}

/** The first notch that reaches a step. @param {number} step */
function notchOf(step) {
  let notch = 0;
  while (stepAt(notch) < step) notch += 1;
  return notch;
}

/** @param {number} step */
function flag(step) {
  const mark = element("i");
  mark.style.left = `${(100 * notchOf(step)) / Number(slider.max)}%`;
  return mark;
}
