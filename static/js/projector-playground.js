/** The playground under a clicker. The server takes a whole step, and this reveals it in phases. */

/** @import { Frame } from "./types.js" */
import { byId } from "./dom.js";
import { isPlaying } from "./player.js";
import { isEmbedded, isProjected, LAST_PHASE, startProjector } from "./projector.js";
import { scene } from "./scene.js";
import { isBusy, onServer } from "./server.js";
import { mayEdit } from "./session.js";

const page = document.documentElement;
const phasesButton = byId("phases");

/** The frame before the step that is unfolding. @type {Frame | null} */
let before = null;
let phase = LAST_PHASE;
/** Clicks that wait for the server. @type {(1 | -1)[]} */
const waiting = [];

const inPhases = () => isProjected() && phasesButton.getAttribute("aria-pressed") === "true";
const isUnfolding = () => before !== null && scene.frame.step === before.step + 1;

/** @param {1 | -1} by */
function move(by) {
  const { step } = scene.frame;
  if (isBusy()) waiting.push(by);
  else if (isUnfolding() && phase + by >= 0 && phase + by <= LAST_PHASE) reveal(phase + by);
  else if (!mayEdit() || (by < 0 && !step)) return false;
  else if (by > 0 && isEmbedded && step >= Math.max(...scene.world.verdictSteps)) return false;
  else {
    before = by > 0 && inPhases() && !isPlaying() ? scene.moment.frame : null;
    phase = 0;
    byId(by > 0 ? "step" : "back").click();
  }
  return true;
}

/**
 * Until the update, the new pattern is ringed under the old line, and no cross gives it away.
 * @param {number} next
 */
function reveal(next) {
  phase = next;
  page.dataset.phase = String(phase);
  const { frame } = scene.moment;
  const pictures = before?.pictures.map((each) => ({ ...each, previous: null, wrong: "" }));
  scene.show(pictures && phase < LAST_PHASE ? { ...frame, pictures } : frame);
}

function forget() {
  before = null;
  delete page.dataset.phase;
}

function finishStep() {
  if (isUnfolding()) reveal(LAST_PHASE);
  forget();
}

scene.on("world", forget);
scene.on("moment", () => {
  if (before && scene.moment.frame.step === before.step + 1) reveal(phase);
  else if (!isBusy()) forget();
});
scene.on("frame", () => isPlaying() && forget());
onServer("settled", () => {
  for (const by of waiting.splice(0)) move(by);
});
phasesButton.addEventListener("click", () => {
  phasesButton.setAttribute("aria-pressed", String(!inPhases()));
  finishStep();
});

startProjector({
  move,
  changed() {
    // An open dialog can be showing the edit link.
    for (const dialog of document.querySelectorAll("div")) if (dialog.popover) dialog.hidePopover();
    finishStep();
  },
});
