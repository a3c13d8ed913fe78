/** A lecture on the projector. */

import { byId } from "./common/dom.js";
import { Playback } from "./common/playback.js";
import { startProjector, uncover } from "./common/projector.js";
import { startMenu } from "./lectures/lectern-menu.js";
import { isBusy, press, takePulse } from "./lectures/presses.js";
import { onScreen } from "./lectures/slide-view.js";
import { queryOf } from "./lessons/figure.js";

const STEPS_A_SECOND = 4;

const hasSteps = () => document.querySelector("[data-steps]") !== null;
const hasVerdict = () => document.querySelector(".message:is(.success, .verdict)") !== null;
const isInviting = () => !byId("welcome").hidden && onScreen().slide !== "-1";

const playback = new Playback({
  rate: () => STEPS_A_SECOND,
  advance(owed) {
    if (!owed || isBusy()) return 0;
    const hadVerdict = hasVerdict();
    press({ step: 1 }).then((isDone) => {
      if (!isDone || hasVerdict() !== hadVerdict) playback.pause();
    });
    return 1;
  },
  changed() {},
});

/** @param {Record<string, unknown>} pressed */
function act(pressed) {
  playback.pause();
  uncover();
  press(pressed);
}

/** @param {1 | -1} by */
function move(by) {
  if (isInviting()) invite();
  else act({ move: by > 0 ? "next" : "back" });
  return true;
}

function invite() {
  byId("welcome").hidden = isInviting();
}

/** @param {KeyboardEvent} event */
function onKey({ key, target, ctrlKey, metaKey, altKey, defaultPrevented }) {
  const isTyping = /** @type {Element} */ (target).closest("input, select");
  if (ctrlKey || metaKey || altKey || defaultPrevented) return;
  const by = isTyping ? 0 : key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
  const button = document.querySelector(`[data-key="${CSS.escape(key.toLowerCase())}"]`);
  if (by) uncover() || move(by);
  else if (target instanceof HTMLSelectElement) return;
  else if (button instanceof HTMLElement) button.click();
  else if (key === "ArrowDown" && hasSteps()) act({ step: 1 });
  else if (key === "ArrowUp" && hasSteps()) act({ step: -1 });
  else if (key.toLowerCase() === "p" && hasSteps()) togglePlay();
}

function togglePlay() {
  uncover();
  playback[playback.isOn ? "pause" : "play"]();
}

document.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (button?.dataset.press) act(JSON.parse(button.dataset.press));
  else if (button?.id.startsWith("invite")) invite();
});
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) act({ slide: Number(target.value) });
  else if (target instanceof HTMLInputElement && target.form)
    act({ adjust: { values: Object.fromEntries(queryOf(target.form)) } });
});
document.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("keydown", onKey);
startMenu();
startProjector({ move, changed() {}, isFixed: true });
takePulse();
