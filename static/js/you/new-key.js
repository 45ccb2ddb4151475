// Copies or prints a key that has just been made.

import { copy } from "../sharing.js";

const [form, note, copyButton, printButton] = ["new-key", "copy-note", "copy", "print"].map((id) => document.getElementById(id));

async function copyKey() {
  // A password field cannot be copied from.
  const field = Object.assign(document.createElement("textarea"), { className: "unseen", readOnly: true, value: form.password.value });
  copyButton.after(field);
  await copy(field, (outcome) => (note.textContent = note.dataset[outcome]));
  field.remove();
  copyButton.focus();
}

copyButton.hidden = printButton.hidden = false;
copyButton.addEventListener("click", copyKey);
printButton.addEventListener("click", () => print());

// Back must not show the key to whoever uses this browser next.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  form.remove();
  location.reload();
});
