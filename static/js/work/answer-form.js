/** The fields of work/sheet.html, which homework and Practice share. */

import { AnswerGrid } from "./answer-grid.js";
import { LineDrawing } from "./line-drawing.js";
import { startProof } from "./proof.js";

/**
 * Bring the grid and the plot to life. Gives the grid, if there is one.
 * @param {HTMLFormElement} form
 * @param {() => void} onChange  called after each of the student's edits
 */
export function startAnswer(form, onChange) {
  const [table, plot] = ["#grid", "#drawing"].map((id) => form.querySelector(id));
  form.addEventListener("input", onChange);
  if (plot instanceof HTMLElement) {
    new LineDrawing(plot, form, onChange);
    if (form.querySelector(".proof")) startProof(plot, form);
  }
  return table && new AnswerGrid(table, () => form.dispatchEvent(new Event("input")));
}

/**
 * What is written, as a query. It is never empty, so that a cleared grid can be kept too.
 * @param {HTMLFormElement} form
 */
export function answerIn(form) {
  const cells = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  return `?${new URLSearchParams(cells.filter(([, value]) => value))}`;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} answer  from `answerIn`
 */
export function restore(form, answer) {
  const cells = new URLSearchParams(answer);
  for (const field of form.querySelectorAll("input")) {
    if (field.type === "checkbox") field.checked = cells.has(field.name);
    else field.value = cells.get(field.name) ?? "";
  }
}
