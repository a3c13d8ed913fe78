/** Keeps the form controls true to the session, without losing anything typed. */

import { byId, chosen } from "../common/dom.js";
import { scene } from "./scene.js";
import { onServer, refreshIfStale } from "./server.js";

const NOTICE_MS = 7000;

/** Wire up Settings, and follow the server's replies. */
export function startFields() {
  byId("settings-switch").addEventListener("click", toggleSettings);
  byId("settings-close").addEventListener("click", toggleSettings);
  byId("settings").addEventListener("keydown", ({ key }) => key === "Escape" && toggleSettings());
  onServer("settled", showStoredChoices);
  // Other data may lack the class that was being added.
  scene.on("world", () => chosen("tool") || document.getElementById("tool-high")?.click());
  scene.on("world", dropMendedProblems);
  scene.on("world", markMenus);
  markMenus();

  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (ctx.response?.status !== 200) return;
    const source = ctx.sourceElement;
    if (source.matches(".learner button")) {
      for (const input of source.closest(".field")?.querySelectorAll("input") ?? [])
        input.value = input.defaultValue;
    }
  });

  let timer = 0;
  new MutationObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(() => byId("notice").replaceChildren(), NOTICE_MS);
  }).observe(byId("notice"), { childList: true });
}

function toggleSettings() {
  const [settings, button] = [byId("settings"), byId("settings-switch")];
  settings.hidden = !settings.hidden;
  button.setAttribute("aria-expanded", String(!settings.hidden));
  (settings.hidden ? button : settings).focus({ preventScroll: true });
  // On a phone the settings cover the lower half of the screen, and the plot takes the upper.
  if (!settings.hidden) byId("panels").scrollIntoView();
  refreshIfStale();
}

/** The lists of data and of books are long, so they are sent only once. */
function markMenus() {
  const current = [`data-${scene.world.preset}`, `convention-${scene.world.book}`];
  for (const button of document.querySelectorAll(":is(#presets, #books) [aria-pressed]"))
    button.setAttribute("aria-pressed", String(current.includes(button.id)));
}

/** Morphing leaves a menu as the user last set it, even after an undo. */
function showStoredChoices() {
  for (const select of document.querySelectorAll("select")) {
    const isRefused = select.closest("tr")?.querySelector(".problem:not(:empty)");
    if (isRefused || !select.matches(":is(#fields, #panels, .points) *")) continue;
    for (const option of select.options) option.selected = option.defaultSelected;
  }
}

/** A message stays for as long as the text that caused it. */
function dropMendedProblems() {
  for (const problem of document.querySelectorAll(".problem:not(:empty, #points-refused)")) {
    const inputs = [...(problem.closest(".field")?.querySelectorAll("input") ?? [])];
    if (inputs.every((input) => input.value === input.defaultValue)) problem.replaceChildren();
  }
}
