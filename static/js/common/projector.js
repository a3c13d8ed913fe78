/** Projector mode: `<html data-projector>`, full screen, and a clicker's keys. */

import { byId } from "./dom.js";
import { keep, kept } from "./tab-memory.js";

const KEPT = "perceptron-lab:projector";
export const BLANKING = ["b", "B", "."];
const page = document.documentElement;

export const isProjected = () => "projector" in page.dataset;
export const isEmbedded = "embedded" in document.body.dataset;

/**
 * @param {object} show
 * @param {(by: 1 | -1) => boolean} show.move  one click on or back; false if there is no further
 * @param {() => void} show.changed  after the mode is switched
 * @param {boolean} [show.isFixed]  for a page that has no other mode
 */
export function startProjector({ move, changed, isFixed = false }) {
  // A new page may not take the screen until a key is pressed.
  let owesFullScreen = false;
  const set = (/** @type {boolean} */ on) => {
    page.toggleAttribute("data-projector", on);
    uncover(); // an open dialog can be showing the edit link
    byId("projector").setAttribute("aria-pressed", String(on));
    if (!isFixed && !isEmbedded) keep(KEPT, on);
    changed();
  };
  const toggle = () => {
    set(isFixed || !isProjected());
    fillScreen(isFixed ? !document.fullscreenElement : isProjected());
  };
  byId("projector").addEventListener("click", toggle);

  /** @param {1 | -1} by */
  const click = (by) => {
    // Not on the way back, where it would close the invitation that the click opens.
    if (owesFullScreen && by > 0) fillScreen(true);
    owesFullScreen &&= by < 0;
    if (uncover() || move(by)) return;
    // A focused frame would swallow a slide deck's keys, so hand them back at either end.
    if (isEmbedded) parent.focus();
  };
  /** @param {KeyboardEvent} event  @returns {boolean} whether the key was used */
  const onKey = ({ key, target }) => {
    const by = key === "PageDown" ? 1 : key === "PageUp" ? -1 : 0;
    if (key === "F2") toggle();
    else if (by && (isProjected() || isEmbedded)) click(by);
    else if (!isProjected()) return false;
    else if (key === "Escape") uncover() || isFixed || toggle();
    else if (key === "F5") fillScreen(true);
    else if (!BLANKING.includes(key) || isTyping(target)) return false;
    else if (isBlank()) uncover();
    else blank();
    return true;
  };
  addEventListener(
    "keydown",
    (event) => {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
      if (isPlain && onKey(event)) event.preventDefault();
    },
    { capture: true },
  );
  addEventListener("pointerdown", () => isBlank() && uncover());

  const wasProjected = !isEmbedded && kept(KEPT);
  if (isFixed || wasProjected || new URLSearchParams(location.search).has("projector")) {
    owesFullScreen = !isEmbedded;
    set(true);
  }
}

const isBlank = () => "blank" in page.dataset;

function blank() {
  uncover();
  page.dataset.blank = "";
}

/** Put away a blank screen or a dialog, and say whether there was one. */
export function uncover() {
  const [wasBlank, dialog] = [isBlank(), document.querySelector("dialog[open]")];
  delete page.dataset.blank;
  if (dialog instanceof HTMLDialogElement) dialog.close();
  return wasBlank || dialog !== null;
}

/** @param {EventTarget | null} target */
function isTyping(target) {
  return target instanceof HTMLInputElement && target.type === "text";
}

/** The mode works in a window too, so a refusal is no failure. @param {boolean} on */
function fillScreen(on) {
  if (!document.fullscreenEnabled || on === Boolean(document.fullscreenElement)) return;
  (on ? page.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}
