/** Sends the lecturer's presses in order, and shows the screen that each leads to. */

import { byId } from "../common/dom.js";
import { request } from "../common/network.js";
import { onScreen, parsed, showSlide } from "./slide-view.js";

const PULSE_MS = 500;
const NOTICE_MS = 5000;
const SETTLING_MS = 500;
const SIZES = [1.2, 1.1, 1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];
const here = `${document.body.dataset.here}/give`;

let queue = Promise.resolve(true);
let pending = 0;
let noticeTimer = 0;
/** Until then, a click on is a double click's second half, and must not pass a vote's stage. */
let settledAt = 0;
let counts = { followers: 0, answered: 0, version: 0 };

export const isBusy = () => pending > 0;

/**
 * Those that wait behind one that fails are dropped, since they were meant for another screen.
 * @param {Record<string, unknown>} [pressed]  as `Press` in app/web/lectures/giving.py; with none, it only looks
 * @returns {Promise<boolean>} whether it was done
 */
export function press(pressed) {
  const [mayFollow, at] = [pending++ ? queue : Promise.resolve(true), performance.now()];
  const isHasty = () => pressed?.move === "next" && at < settledAt;
  queue = mayFollow
    .then((isClear) => isClear && !isHasty() && send(pressed))
    .finally(() => pending--);
  return queue;
}

/** @param {object} [pressed] */
async function send(pressed) {
  const body = JSON.stringify({ ...pressed, version: Number(onScreen().version ?? 0) });
  const options = pressed && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body,
  };
  const { text, problem } = await request(`${here}/screen`, options, notify);
  notify(problem);
  if (!problem) show(text);
  return !problem;
}

/** @param {string} html */
function show(html) {
  const [slide, menu] = /** @type {HTMLElement[]} */ ([...parsed(html).children]);
  const focused = document.activeElement?.closest("#screen input")?.id;
  if (slide.dataset.version === onScreen().version) return;
  if (slide.dataset.poll !== onScreen().poll) counts.answered = 0;
  const isUndecided = slide.dataset.vote && slide.dataset.vote !== "answer";
  settledAt = isUndecided ? performance.now() + SETTLING_MS : 0;
  showSlide(slide);
  byId("menu-body").replaceChildren(menu);
  byId("place").textContent = menu.dataset.place ?? "";
  byId("hint").textContent = menu.dataset.hint ?? "";
  byId("welcome").hidden = slide.dataset.slide !== "-1";
  if (focused) document.getElementById(focused)?.focus();
  showCounts();
  fit();
}

/** The words are as large as leaves them all on screen. */
function fit() {
  const slide = document.getElementById("slide");
  const words = [...(slide?.querySelectorAll("h2, p, li, table") ?? [])];
  for (const size of SIZES) {
    slide?.style.setProperty("--fit", String(size));
    const floor = slide?.getBoundingClientRect().bottom ?? 0;
    const boxes = words.map((each) => each.getBoundingClientRect());
    if (boxes.every(({ top, bottom }) => top >= 0 && bottom <= floor)) return;
  }
}
addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);

function showCounts() {
  byId("joined").textContent = `${counts.followers.toLocaleString("en")} joined`;
  document.getElementById("answered")?.replaceChildren(counts.answered.toLocaleString("en"));
}

/** @param {string} words */
function notify(words) {
  byId("problem").textContent = words;
  clearTimeout(noticeTimer);
  if (words) noticeTimer = setTimeout(() => notify(""), NOTICE_MS);
}

/** Keep the counts fresh, and catch up if the lecture was moved from elsewhere. */
export async function takePulse() {
  const { text, problem, status } = await request(`${here}/pulse`);
  if (status === 404) return byId("joined").replaceChildren("This lecture has been deleted");
  if (problem) byId("joined").textContent = "Connection lost";
  else if (!isBusy()) {
    const fresh = JSON.parse(text);
    if (fresh.version > Number(onScreen().version ?? 0)) await press();
    if (fresh.version === Number(onScreen().version)) counts = fresh;
    showCounts();
  }
  setTimeout(takePulse, PULSE_MS);
}
