/** The practice page. Each problem's draft is kept, and no lost request takes the page away. */

import { byId } from "./common/dom.js";
import { request } from "./common/network.js";
import { keep, kept } from "./common/tab-memory.js";
import { answerIn, restore, startAnswer } from "./work/answer-form.js";

const HINTS = "practice:hints";

const form = byId("answer", HTMLFormElement);
const menus = byId("menus", HTMLFormElement);
const hints = byId("hints", HTMLInputElement);
const draftKey = `practice:${form.dataset.problem}`;
restore(form, kept(draftKey) ?? answerIn(form));
const grid = startAnswer(form, () => keep(draftKey, answerIn(form)));
let isMarking = false;

hints.checked = kept(HINTS) ?? hints.checked;
hints.addEventListener("change", () => keep(HINTS, hints.checked));
form.addEventListener("submit", mark);
menus.addEventListener("change", () => open(menus.dataset.number));
menus.addEventListener("submit", (event) => {
  event.preventDefault();
  open();
});
addEventListener("pageshow", () => menus.reset()); // after Back, they name this problem again

/** @param {SubmitEvent} event */
async function mark(event) {
  event.preventDefault();
  if (isMarking) return;
  isMarking = true;
  const body = new URLSearchParams(answerIn(form));
  const { text, problem } = await request(location.href, { method: "POST", body }, notify);
  isMarking = false;
  notify(problem);
  if (problem) return;
  const page = new DOMParser().parseFromString(text, "text/html");
  grid?.showMarks(page);
  document.title = page.title;
  byId("feedback").replaceWith(page.getElementById("feedback") ?? "");
  byId("feedback").focus();
}

/**
 * Go to the problem that the menus name, if the server is there to give it.
 * @param {string} [number]  by default a new one
 */
async function open(number) {
  const query = new URLSearchParams(answerIn(menus));
  if (number) query.set("number", number);
  const { problem } = await request(`${menus.action}?${query}`, {}, notify);
  notify(problem);
  if (problem) menus.reset();
  else location.assign(`${menus.action}?${query}`);
}

/** @param {string} words */
function notify(words) {
  byId("notice").textContent = words;
  if (words) byId("notice").scrollIntoView({ block: "nearest" });
}
