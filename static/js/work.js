/** A student's homework. */

import { startForms } from "./common/forms.js";
import { startSecretLinks } from "./common/secret-links.js";
import { startTimes } from "./common/times.js";
import { startAnswer } from "./work/answer-form.js";
import { Draft } from "./work/draft.js";

startForms();
startSecretLinks();
startTimes();

const form = document.getElementById("answer");
if (form instanceof HTMLFormElement) {
  const draft = new Draft(form);
  startAnswer(form, () => {
    form.querySelector(".problem")?.replaceChildren(); // it spoke of the answer as it was
    draft.changed();
  });
}
