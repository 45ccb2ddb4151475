// Keeps a pad's page up to date and its screen awake, and opens its entry forms in a dialog.

import { keepAwake } from "../awake.js";
import { forgetDraft, isSending, restore, storedDraft } from "./entry.js";
import { attachKeypad } from "./keypad.js";
import "./link.js";

const ASK_EVERY_MS = 1500;
const ASK_ONCE_ENDED_MS = 4000;

const { pad: address } = document.getElementById("pad").dataset;
const [dialog, offline, unsent] = ["entry-dialog", "offline", "unsent"].map((id) => document.getElementById(id));
const live = () => document.getElementById("live");
const isInPlay = () => live().dataset.state === "playing";
const checkAwake = keepAwake(isInPlay);

let failures = 0;

function render(html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  const next = content.firstElementChild;
  if (Number(next.dataset.version) <= Number(live().dataset.version)) return;
  Idiomorph.morph(live(), next);
  checkAwake();
}

async function refresh() {
  try {
    const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(8000) };
    const response = await fetch(`${address}?since=${live().dataset.version}`, options);
    if (response.status === 404) location.reload(); // The page says why.
    if (!response.ok) throw new Error(response.statusText);
    if (response.status === 200) render(await response.text());
    failures = 0;
  } catch {
    failures += 1;
  }
  offline.hidden = failures < 2;
}

async function follow() {
  if (!document.hidden) await refresh();
  setTimeout(follow, isInPlay() ? ASK_EVERY_MS : ASK_ONCE_ENDED_MS);
}

// The shield of repeats.js must stay over the tapped spot as the dialog comes and goes.
const moveShield = (layer) => layer.append(...document.querySelectorAll("#tap-shield"));

// Show a fresh form for this way to write, and return it. There is none once the game is over.
function showForm(way) {
  const form = live().querySelector(`template[data-way="${way}"]`)?.content.firstElementChild.cloneNode(true);
  if (!form) return null;
  form.elements.form_token.value = Math.random();
  dialog.querySelector("form")?.remove();
  dialog.prepend(form);
  if (!dialog.open) dialog.showModal();
  moveShield(dialog);
  return form;
}

function open(link, event) {
  if (isSending()) {
    event.preventDefault();
    return dialog.open || dialog.showModal();
  }
  const form = showForm(link.dataset.opens);
  if (!form) return;
  event.preventDefault();
  forgetDraft();
  attachKeypad(form, link.dataset.side);
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest("[data-opens]")) return open(target.closest("[data-opens]"), event);
  if (target.closest("[data-closes]")) {
    event.preventDefault();
    dialog.close();
  } else if (!target.closest("a")) {
    target.closest("#live tbody tr")?.querySelector("a")?.click();
  }
});

// An entry that is on its way goes on being sent behind a closed dialog.
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  moveShield(document.documentElement);
  unsent.hidden = !isSending();
  if (!isSending()) forgetDraft();
});

document.addEventListener("entry:saved", ({ detail: html }) => {
  unsent.hidden = true;
  dialog.close();
  render(html);
  scrollTo(0, 0); // To the totals.
  if (!isInPlay()) document.getElementById("headline").focus();
});

document.addEventListener("entry:refused", () => {
  unsent.hidden = true;
  if (!dialog.open) dialog.showModal();
});

document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("online", refresh);
history.replaceState(null, "", address); // After a refused form, so that a reload does not send it again.
checkAwake();
setTimeout(follow, ASK_EVERY_MS);

const draft = storedDraft();
const drafted = draft && showForm(draft.way);
if (drafted) restore(drafted, draft);
else forgetDraft();
