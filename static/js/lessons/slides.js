/** The lesson on the page, as a clicker goes through it. */

import { byId } from "../common/dom.js";
import { isEmbedded, isProjected } from "../common/projector.js";
import { Figure } from "./figure.js";

const ADDRESS_MS = 150; // browsers limit how often a page may change its address

export class Slides {
  #parts = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("section.part")]);
  #figures = [...document.forms].map((form) => new Figure(form));
  /** The parts that have been set by hand, by the address or by the clicker. @type {Set<number>} */
  #touched = new Set();
  #opened = new URLSearchParams(location.search);
  #current = 0;
  #stage = "figure";
  #addressTimer = 0;

  constructor() {
    this.#figures.forEach(({ form }, index) => {
      form.addEventListener("moved", () => {
        this.#touched.add(index);
        this.#show(index, "figure");
        clearTimeout(this.#addressTimer);
        this.#addressTimer = setTimeout(() => form.isConnected && this.#keepAddress(), ADDRESS_MS);
      });
    });
    const named = this.#parts.findIndex(({ id }) => id === byId("lesson").dataset.opens);
    const index = Math.max(named, 0);
    const controls = [...this.#figures[index].query().keys()];
    if (controls.some((name) => this.#opened.has(name))) this.#touched.add(index);
    this.#show(index, "figure");
    if (named < 0 || isEmbedded) return;
    // A link that sets a figure is about that figure, which may lie well below its heading.
    const task = this.#touched.has(index) && this.#parts[index].querySelector(".task");
    (task || this.#parts[index]).scrollIntoView();
  }

  /**
   * One click on or back.
   * @param {1 | -1} by
   * @returns {boolean} whether this lesson had anywhere to go
   */
  move(by) {
    if (this.#stage === "figure" && this.#figures[this.#current].move(by)) return true;
    const stages = this.#stages(this.#current);
    const stage = stages[stages.indexOf(this.#stage) + by];
    if (stage) this.#show(this.#current, stage);
    else if (this.#parts[this.#current + by]) this.#enter(this.#current + by, by);
    else return false;
    this.#keepAddress();
    return true;
  }

  /** Begin at the first slide, or at the last when going back. @param {1 | -1} by */
  arrive(by) {
    this.#enter(by > 0 ? 0 : this.#parts.length - 1, by);
  }

  /** After projector mode is switched on or off. A figure that has been set is shown at once. */
  modeChanged() {
    const index = this.#current;
    if (isProjected() && !this.#touched.has(index)) this.#enter(index, 1);
    else this.#show(index, "figure");
    if (!isProjected()) this.#parts[index].scrollIntoView();
    else for (const figure of this.#figures) figure.usePhases();
    this.#keepAddress();
  }

  /** Make current the part that takes up the middle of the window. */
  followScroll() {
    const isAbove = (/** @type {Element} */ part) =>
      part.getBoundingClientRect().top < innerHeight / 2;
    this.#show(Math.max(this.#parts.findLastIndex(isAbove), 0), "figure");
  }

  /**
   * A slide deck asks the question itself, and a frame may hide the point.
   * @param {number} index
   */
  #stages(index) {
    const isShown = (/** @type {string} */ stage) =>
      stage === "figure" ||
      (isProjected() && (!isEmbedded || this.#parts[index].querySelector(`.${stage}`)));
    return [...new Set(this.#figures[index].way.map(({ stage }) => stage))].filter(isShown);
  }

  /**
   * @param {number} index
   * @param {1 | -1} by  on to its beginning, or back to its end
   */
  #enter(index, by) {
    const [figure, stages] = [this.#figures[index], this.#stages(index)];
    figure.usePhases();
    if (!this.#touched.has(index)) figure.windTo(by > 0 ? "start" : "end");
    this.#show(index, stages[by > 0 ? 0 : stages.length - 1]);
  }

  /**
   * @param {number} index
   * @param {string} stage
   */
  #show(index, stage) {
    [this.#current, this.#stage] = [index, stage];
    for (const part of this.#parts) delete part.dataset.stage;
    this.#parts[index].dataset.stage = stage;
    byId("place").textContent = `${byId("lesson").dataset.number}.${index + 1}`;
  }

  /** A reload returns to the part that was last used, as it was left. */
  #keepAddress() {
    if (isEmbedded) return;
    const figure = this.#stage === "question" ? "" : this.#figures[this.#current].query();
    const pieces = [`part=${this.#parts[this.#current].id}`, figure, byId("lesson").dataset.course];
    history.replaceState(null, "", `?${pieces.filter(Boolean).join("&")}`);
  }
}
