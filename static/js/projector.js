/** Projector mode: `<html data-projector>`, full screen, and a clicker's keys. */

import { byId } from "./dom.js";

/** The phases of a step are pattern, net, error and update: see app/lessons/controls.py. */
export const LAST_PHASE = 3;

const KEPT = "perceptron-lab:projector";
const page = document.documentElement;

export const isProjected = () => "projector" in page.dataset;
export const isEmbedded = "embedded" in document.body.dataset;

/**
 * @param {object} show
 * @param {(by: 1 | -1) => boolean} show.move  one click on or back; false if there is no further
 * @param {() => void} show.changed  after the mode is switched
 */
export function startProjector({ move, changed }) {
  // A new page may not take the screen until a key is pressed.
  let owesFullScreen = false;
  const set = (/** @type {boolean} */ on) => {
    page.toggleAttribute("data-projector", on);
    page.removeAttribute("data-blank");
    byId("projector").setAttribute("aria-pressed", String(on));
    keep(on);
    changed();
  };
  const toggle = () => {
    set(!isProjected());
    fillScreen(isProjected());
  };
  byId("projector").addEventListener("click", toggle);

  /** @param {KeyboardEvent} event  @returns {boolean} whether the key was used */
  const onKey = ({ key, target }) => {
    const by = key === "PageDown" ? 1 : key === "PageUp" ? -1 : 0;
    if (key === "F2") toggle();
    else if (by && (isProjected() || isEmbedded)) {
      if (owesFullScreen) fillScreen(true);
      owesFullScreen = false;
      if ("blank" in page.dataset) page.removeAttribute("data-blank");
      // A focused frame would swallow a slide deck's keys, so hand them back at either end.
      else if (!move(by) && isEmbedded) parent.focus();
    } else if (!isProjected() || document.querySelector(":popover-open")) return false;
    else if (key === "Escape") toggle();
    else if (key === "F5") fillScreen(true);
    else if ("b.".includes(key) && !isTyping(target)) page.toggleAttribute("data-blank");
    else return false;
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
  addEventListener("pointerdown", () => page.removeAttribute("data-blank"));

  if (new URLSearchParams(location.search).has("projector") || keep()) {
    owesFullScreen = !isEmbedded;
    set(true);
  }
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

/**
 * Whether this tab is projecting, which outlasts a reload. A browser may forbid storage.
 * @param {boolean} [on]
 */
function keep(on) {
  try {
    if (isEmbedded) return false;
    if (on !== undefined) sessionStorage.setItem(KEPT, String(on));
    return sessionStorage.getItem(KEPT) === "true";
  } catch {
    return false;
  }
}
