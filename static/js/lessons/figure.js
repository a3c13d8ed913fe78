/** One live figure: a form whose every change is drawn again by the server. */

import { numeral } from "../common/dom.js";
import { Playback } from "../common/playback.js";
import { fetchPage } from "./fetching.js";

/**
 * @typedef {Record<string, string | number>} Values
 * @typedef {{ stage: string, values: Values }} Beat  where a clicker stops: app/lessons/beats.py
 */

const PHASES = 4;
const LAST_PHASE = PHASES - 1;
const PLAY = { seconds: 8, slowest: 1.4, fastest: 25 }; // for the whole way, and notches a second

/**
 * The controls, as an address holds them. Checkboxes of one name are a string of bits.
 * @param {HTMLFormElement} form
 */
export function queryOf(form) {
  const query = new URLSearchParams();
  for (const { name, type, value, checked } of form.querySelectorAll("input")) {
    if (!name || (type === "radio" && !checked)) continue;
    query.set(name, type === "checkbox" ? `${query.get(name) ?? ""}${Number(checked)}` : value);
  }
  return query;
}

export class Figure {
  /** The clicker's moves. @type {Values[]} */
  #tour;
  /** The one that was last shown, or -1. */
  #stop = -1;
  #isLoading = false;
  #playback = new Playback({
    rate: () => this.#rate(),
    advance: (owed) => (owed && !this.#isLoading ? this.#playOn() : 0),
    changed: () => this.#showPlay(),
  });

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    /** @type {Beat[]} */
    this.way = JSON.parse(form.dataset.way ?? "");
    this.#tour = this.way.filter(({ stage }) => stage === "figure").map(({ values }) => values);
    /** @type {HTMLInputElement | null} */
    this.stepper = form.querySelector(".stepper input");
    /** @type {HTMLInputElement | null} */
    this.phases = form.querySelector('[data-does="phases"]');
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", ({ target }) => {
      if (target === this.stepper) this.#playback.pause();
      this.set({ phase: LAST_PHASE });
    });
    form.addEventListener("click", ({ target }) => {
      const { does, stop } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
      if (stop) this.#visit(Number(stop));
      else if (does === "play") this.#togglePlay();
      else if (does) {
        this.#playback.pause();
        this.#step(does === "step" ? 1 : -1, Boolean(this.phases?.checked));
      }
    });
    this.#showValues();
  }

  query() {
    return queryOf(this.form);
  }

  /** @param {Values} values */
  set(values) {
    for (const [name, value] of Object.entries(values)) {
      this.#inputs(name).forEach((input, i) => {
        if (input.type === "checkbox") input.checked = String(value)[i] === "1";
        else if (input.type === "radio") input.checked = input.value === value;
        else input.value = String(value);
      });
    }
    this.#showValues();
    this.form.dispatchEvent(new Event("moved"));
    this.#load();
  }

  /**
   * One click of a clicker. It passes over a move that would change nothing.
   * @param {1 | -1} by
   * @returns {boolean} whether there was anywhere to go
   */
  move(by) {
    const isWanted = (/** @type {Values} */ stop) =>
      !this.#isAt(stop) && (this.phases?.checked || (stop.phase ?? LAST_PHASE) === LAST_PHASE);
    const next =
      by > 0
        ? this.#tour.findIndex((stop, index) => index > this.#stop && isWanted(stop))
        : this.#tour.findLastIndex((stop, index) => index <= this.#stop && isWanted(stop));
    if (next >= 0) this.#visit(next);
    return next >= 0;
  }

  /** @param {"start" | "end"} end  of the clicker's way */
  windTo(end) {
    this.#visit(end === "start" ? 0 : this.#tour.length - 1);
  }

  usePhases() {
    if (this.phases) this.phases.checked = true;
  }

  /** A control that a frame hides is held at its value, and so has none. @param {string} name */
  #inputs(name) {
    const inputs = [...this.form.querySelectorAll("input")];
    return inputs.filter((each) => each.name === name && !("held" in each.dataset));
  }

  /** @param {number} stop */
  #visit(stop) {
    this.#playback.pause();
    this.set(this.#tour[stop]);
    this.#stop = stop;
  }

  /**
   * @param {1 | -1} by
   * @param {boolean} inPhases
   * @returns {boolean} whether the stepper had anywhere to go
   */
  #step(by, inPhases) {
    if (!this.stepper) return false;
    const { valueAsNumber: now, min, max, step: notch } = this.stepper;
    const phase = this.#phase() + by;
    const stays = inPhases && now > 0 && phase >= 0 && phase < PHASES;
    const step = stays ? now : now + by * Number(notch);
    if (step < Number(min) || step > Number(max)) return false;
    this.set({ step, phase: stays ? phase : inPhases && by > 0 ? 0 : LAST_PHASE });
    return true;
  }

  #phase() {
    return Number(this.query().get("phase") ?? LAST_PHASE);
  }

  #togglePlay() {
    if (this.#playback.isOn) return this.#playback.pause();
    if (this.#isAtEnd()) this.set({ step: 0 });
    this.#playback.play();
  }

  #playOn() {
    if (!this.#step(1, false)) this.#playback.pause();
    return 1;
  }

  #rate() {
    const notches = Number(this.stepper?.max) / Number(this.stepper?.step);
    return Math.min(Math.max(notches / PLAY.seconds, PLAY.slowest), PLAY.fastest);
  }

  #isAtEnd() {
    return this.stepper?.value === this.stepper?.max && this.#phase() === LAST_PHASE;
  }

  /** Screen readers hear each step, but not those of Play. */
  #showPlay() {
    const isPlaying = this.#playback.isOn;
    this.form.querySelector('[data-does="play"]')?.setAttribute("aria-pressed", String(isPlaying));
    this.form.querySelector(".says")?.setAttribute("aria-live", isPlaying ? "off" : "polite");
  }

  /** @param {Values} stop */
  #isAt(stop) {
    const query = this.query();
    return Object.entries(stop).every(
      ([name, value]) => query.get(name) === String(value) || !this.#inputs(name).length,
    );
  }

  #showValues() {
    const stop = this.#tour.findLastIndex((each) => this.#isAt(each));
    if (stop >= 0) this.#stop = stop;
    const toLecture = this.form.querySelector("a.to-lecture");
    if (toLecture instanceof HTMLAnchorElement)
      toLecture.search = [...toLecture.search.split("&").slice(0, 2), this.query()].join("&");
    for (const slider of this.form.querySelectorAll(".slider")) {
      const value = numeral(Number(slider.querySelector("input")?.value));
      slider.querySelector(".value")?.replaceChildren(value);
    }
    const ends = { back: this.stepper?.value === this.stepper?.min, step: this.#isAtEnd() };
    for (const [does, isOff] of Object.entries(ends)) {
      this.form
        .querySelector(`[data-does="${does}"]`)
        ?.setAttribute("aria-disabled", String(isOff));
    }
    for (const button of this.form.querySelectorAll("[data-stop]")) {
      const stop = this.#tour[Number(button.getAttribute("data-stop"))];
      button.setAttribute("aria-pressed", String(this.#isAt(stop)));
    }
  }

  /** One request at a time, always for the latest values. */
  async #load() {
    if (this.#isLoading) return;
    this.#isLoading = true;
    this.form.dataset.loading = "";
    for (let asked = null; asked !== String(this.query());) {
      asked = String(this.query());
      const problem = this.form.querySelector(".problem");
      const page = await fetchPage(`${this.form.action}?${asked}`, problem);
      if (page) this.#show(page);
      else this.#playback.pause();
    }
    this.#isLoading = false;
    delete this.form.dataset.loading;
  }

  /** @param {Document} page */
  #show(page) {
    const fresh = page.querySelectorAll("[data-live]");
    this.form.querySelectorAll("[data-live]").forEach((piece, i) => {
      for (const { name, value } of fresh[i].attributes) piece.setAttribute(name, value);
      piece.replaceChildren(...fresh[i].childNodes);
    });
    const numbers = JSON.parse(page.querySelector(".numbers")?.getAttribute("data-numbers") ?? "");
    for (const quote of this.form.closest(".part")?.querySelectorAll("[data-quotes]") ?? []) {
      quote.textContent = numbers[quote.getAttribute("data-quotes") ?? ""];
    }
    this.form.dispatchEvent(new Event("drawn", { bubbles: true }));
  }
}
