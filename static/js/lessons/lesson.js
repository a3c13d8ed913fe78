/** Starts a lesson. Projected, each part is a slide: its figure's moves, and then its point. */

import { byId } from "../dom.js";
import { isEmbedded, isProjected, startProjector } from "../projector.js";
import { startCanvases } from "./canvas.js";
import { Figure } from "./figure.js";
import { startPixels } from "./pixels.js";

const ADDRESS_MS = 150; // browsers limit how often a page may change its address

const parts = [...document.querySelectorAll("section")];
const figures = [...document.forms].map((form) => new Figure(form));
const opened = new URLSearchParams(location.search);
/** The parts that have been set by hand, by the address or by the clicker. @type {Set<number>} */
const visited = new Set();
let current = Math.max(
  parts.findIndex(({ id }) => id === opened.get("part")),
  0,
);
let addressTimer = 0;

/** @param {number} index */
function show(index) {
  current = index;
  parts.forEach((part, i) => {
    part.classList.toggle("current", i === index);
    part.classList.remove("concluded");
  });
  byId("place").textContent = `${byId("place").dataset.lesson}.${index + 1}`;
}

/** Show a part as a slide. One that nobody has touched starts at its beginning. @param {number} index */
function present(index) {
  show(index);
  if (visited.has(index)) figures[index].set({});
  else figures[index].rewind();
}

/** @param {1 | -1} by */
function move(by) {
  const part = parts[current];
  const isConcluded = part.classList.contains("concluded");
  const canConclude = isProjected() && part.querySelector(".point");
  if (isConcluded && by < 0) part.classList.remove("concluded");
  else if (!isConcluded && figures[current].move(by)) return true;
  else if (!isConcluded && by > 0 && canConclude) part.classList.add("concluded");
  else if (parts[current + by]) present(current + by);
  else return leave(by);
  return true;
}

/** Go on to the next lesson, or back to the end of the one before. @param {1 | -1} by */
function leave(by) {
  const link = document.querySelector(`a[rel="${by > 0 ? "next" : "prev"}"]`);
  if (!(link instanceof HTMLAnchorElement)) return false;
  location.assign(`${link.href}?projector${by < 0 ? `&part=${link.dataset.last}` : ""}`);
  return true;
}

/** A reload returns to the part that was last used, as it was left. */
function keepAddress() {
  if (isEmbedded) return;
  history.replaceState(null, "", `?part=${parts[current].id}&${figures[current].query()}`);
}

/** The part that takes up the middle of the window. */
function inView() {
  const index = parts.findIndex((part) => part.getBoundingClientRect().bottom > innerHeight / 2);
  return index < 0 ? parts.length - 1 : index;
}

figures.forEach(({ form }, index) => {
  form.addEventListener("moved", () => {
    visited.add(index);
    show(index);
    clearTimeout(addressTimer);
    addressTimer = setTimeout(keepAddress, ADDRESS_MS);
  });
});
for (const grid of document.querySelectorAll("fieldset")) {
  if (grid.matches(".pixels")) startPixels(grid);
}
byId("previous").addEventListener("click", () => move(-1));
byId("next").addEventListener("click", () => move(1));
addEventListener("scroll", () => isProjected() || show(inView()));

if ([...figures[current].query().keys()].some((name) => opened.has(name))) visited.add(current);
show(current);
if (current) parts[current].scrollIntoView();
startCanvases();
startProjector({
  move,
  changed() {
    for (const { phases } of figures) if (phases) phases.checked ||= isProjected();
    if (isProjected()) present(current);
    else parts[current].scrollIntoView();
  },
});
