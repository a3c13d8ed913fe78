/** The playground under a clicker, which takes a step a phase at a time. */

import { byId } from "../common/dom.js";
import { isEmbedded, isProjected, startProjector } from "../common/projector.js";
import { pause } from "./player.js";
import { scene } from "./scene.js";
import { isBusy, post } from "./server.js";
import { mayEdit } from "./session.js";

const phasesButton = byId("phases");

const wantsPhases = () => phasesButton.getAttribute("aria-pressed") === "true";
// Predict asks for a whole step, so its phases would give the answer away.
const inPhases = () => isProjected() && wantsPhases() && byId("predict").hidden;
const isUnfolding = () => "phase" in scene.frame;

/** @param {1 | -1} by */
function move(by) {
  const { step } = scene.frame;
  if (!mayEdit()) return false;
  if (!isBusy() && !isUnfolding()) {
    if (by < 0 && !step) return invite();
    if (by > 0 && isEmbedded && step >= Math.max(...scene.world.verdictSteps)) return false;
  }
  pause();
  // Not by Step, which waits for an answer typed into Predict.
  post(inPhases() ? "unfold" : "step", { count: by });
  return true;
}

/** The invitation is the slide before the first step, so that a clicker can reach it. */
function invite() {
  const canInvite = !isEmbedded && document.getElementById("invite")?.offsetWidth;
  if (canInvite) byId("invite").click();
  return Boolean(canInvite);
}

function finishStep() {
  if (isUnfolding() && !inPhases()) post("step");
}

function showPhase() {
  if (isUnfolding()) document.documentElement.dataset.phase = String(scene.frame.phase);
  else delete document.documentElement.dataset.phase;
}

/** With phases on, Step and Back go by phases too, and so do their keys. @param {Event} event */
function takeOver(event) {
  const id = /** @type {Element} */ (event.target).closest("button")?.id;
  if (id === "reset") putReasonAway();
  if (!inPhases() || !(id === "step" || id === "back")) return;
  event.stopPropagation();
  pause();
  post("unfold", { count: id === "step" ? 1 : -1 });
}

function putReasonAway() {
  if (isProjected() && "drawer" in document.body.dataset) byId("drawer").click();
}

/** Listen to the clicker, and follow the session. */
export function startClicker() {
  scene.on("frame", showPhase);
  showPhase();
  phasesButton.addEventListener("click", () => {
    phasesButton.setAttribute("aria-pressed", String(!wantsPhases()));
    finishStep();
  });
  byId("transport").addEventListener("click", takeOver, { capture: true });
  byId("predict-switch").addEventListener("click", finishStep);

  startProjector({
    move,
    changed() {
      finishStep();
      putReasonAway();
      // Only a projected page invites, and a frozen copy has nothing to follow.
      if (isProjected() && document.getElementById("invite")) import("./invitation.js");
    },
  });
}
