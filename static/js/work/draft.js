/** Saves an answer as it is typed: at once in this tab, and every few seconds on the server. */

import { byId } from "../common/dom.js";
import { request } from "../common/network.js";
import { keep, kept } from "../common/tab-memory.js";
import { answerIn, restore } from "./answer-form.js";

const PAUSE_MS = 2000;

export class Draft {
  #form;
  #url;
  #timer = 0;

  /** @param {HTMLFormElement} form  whose `data-draft` is where to save; a preview has none */
  constructor(form) {
    this.#form = form;
    this.#url = form.dataset.draft ?? "";
    const unsaved = kept(this.#url);
    if (unsaved) {
      restore(form, unsaved);
      this.changed();
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && kept(this.#url)) this.#save();
    });
    addEventListener("focus", () => this.#url && this.#catchUp());
  }

  /** Call after each edit. */
  changed() {
    if (!this.#url) return;
    keep(this.#url, answerIn(this.#form));
    say("Saving your draft…");
    this.#timer ||= setTimeout(() => this.#save(), PAUSE_MS);
  }

  async #save() {
    clearTimeout(this.#timer);
    const text = answerIn(this.#form);
    const options = { method: "POST", body: new URLSearchParams(text), keepalive: true };
    const { problem, status, text: words } = await request(this.#url, options);
    this.#timer = 0;
    if (problem) {
      say(
        status < 500 ? problem : "No connection. Your draft is kept in this tab until it is back.",
      );
      if (status >= 500) this.#timer = setTimeout(() => this.#save(), PAUSE_MS);
    } else if (text === answerIn(this.#form)) {
      keep(this.#url, null);
      say(JSON.parse(words));
    } else this.changed();
  }

  /** Work done in another tab or on another device must not be typed over from this one. */
  async #catchUp() {
    const before = answerIn(this.#form);
    const { text, problem } = await request(location.href);
    if (problem || kept(this.#url) || before !== answerIn(this.#form)) return;
    const stored = new DOMParser().parseFromString(text, "text/html").forms.namedItem("answer");
    if (!stored || answerIn(stored) !== before) location.reload();
  }
}

/** @param {string} words */
function say(words) {
  if (byId("saved").textContent !== words) byId("saved").textContent = words;
}
