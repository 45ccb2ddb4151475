// Sends an entry form until it is answered. What is typed is stored, so it outlives a reload too.

import { sendUntilAnswered } from "../posting.js";
import { attachKeypad } from "./keypad.js";

const STORED = `dominoes:entry:${location.pathname}${location.search}`;
const KEPT_MS = 12 * 60 * 60 * 1000;
const SLOW_MS = 1500;

const entry = () => document.getElementById("entry");
const announce = (name, detail) => document.dispatchEvent(new CustomEvent(`entry:${name}`, { detail }));

let sending = false;
export const isSending = () => sending;

function fieldsOf(form, button) {
  const fields = Object.fromEntries(new FormData(form));
  delete fields.csrfmiddlewaretoken; // The cookie's is sent, which cannot be out of date.
  return button?.name ? { ...fields, [button.name]: button.value } : fields;
}

// Storage is refused if cookies are.
function keep(form, fields, isSent) {
  try {
    localStorage.setItem(STORED, JSON.stringify({ way: form.dataset.way, fields, isSent, at: Date.now() }));
  } catch {}
}

export function forgetDraft() {
  try {
    localStorage.removeItem(STORED);
  } catch {}
}

export function storedDraft() {
  try {
    const draft = JSON.parse(localStorage.getItem(STORED));
    return Date.now() - draft.at < KEPT_MS ? draft : null;
  } catch {
    return null;
  }
}

// Fill the form from a draft, and send it if it was on its way. Its token makes that safe.
export function restore(form, { fields, isSent }) {
  for (const field of form.querySelectorAll("input, select")) {
    if (["radio", "checkbox"].includes(field.type)) field.checked = fields[field.name] === field.value;
    else if (field.name in fields) field.value = fields[field.name];
  }
  const title = form.querySelector("#entry-title");
  title.textContent = title.textContent.replace(/\d+/, fields.round);
  attachKeypad(form);
  if (isSent) send(form, fields);
}

function tell(form, when) {
  for (const note of form.querySelectorAll("[data-when]")) note.hidden = note.dataset.when !== when;
  form.querySelector("[data-when]:not([hidden])")?.scrollIntoView({ block: "nearest" });
}

function freeze(form, isFrozen) {
  sending = isFrozen;
  form.classList.toggle("sending", isFrozen);
  for (const part of form.querySelectorAll("fieldset, .seat-menu, .check, .keypad, #sure, [data-opens]")) part.inert = isFrozen;
}

async function send(form, fields) {
  keep(form, fields, true);
  freeze(form, true);
  const slow = setTimeout(() => tell(form, "waiting"), SLOW_MS);
  const { status, text } = await sendUntilAnswered(form.getAttribute("action"), fields, {});
  clearTimeout(slow);
  freeze(form, false);
  if (status === 200) {
    forgetDraft();
    return announce("saved", text);
  }
  const { content } = Object.assign(document.createElement("template"), { innerHTML: text });
  const again = content.getElementById("entry");
  announce("refused");
  if (again) {
    form.replaceWith(again);
    attachKeypad(again);
    again.querySelector("#entry-notice").scrollIntoView({ block: "nearest" });
  } else {
    tell(form, "failed");
  }
  keep(entry(), fieldsOf(entry()), false);
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (form !== entry()) return;
  event.preventDefault();
  if (sending) return;
  const ended = send(form, fieldsOf(form, button));
  document.dispatchEvent(new CustomEvent("move:sent", { detail: { button, ended } })); // For repeats.js.
});

addEventListener("input", ({ target: { form } }) => form === entry() && keep(form, fieldsOf(form), false));
