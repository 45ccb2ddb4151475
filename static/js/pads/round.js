// A round's own page, whose form goes back to the pad once it is saved.

import { forgetDraft, isSending, restore, storedDraft } from "./entry.js";
import { attachKeypad } from "./keypad.js";

const form = document.getElementById("entry");
const draft = storedDraft();

if (draft?.way === form.dataset.way) restore(form, draft);
else attachKeypad(form);

document.addEventListener("entry:saved", () => location.replace(document.querySelector("[data-pad]").dataset.pad));
// Whoever leaves by a link or removes the round has done with what they typed.
addEventListener("click", ({ target }) => target.closest("a, #removing button") && !isSending() && forgetDraft());
