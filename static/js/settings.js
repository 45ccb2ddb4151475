// Shows and saves each setting as it is chosen.
//
// One is sent at a time: the settings share a cookie, so of two answers the later would undo the earlier.

const RETRY_MS = 4000;
const GIVE_UP_MS = 8000;

const root = document.documentElement;
const form = document.querySelector(".settings");
const status = document.getElementById("saving");
const failure = document.getElementById("not-saved");
const unsaved = new Map(); // Each field's latest value, until the server has answered for it.
let isSending = false;
let retry = 0;
let onward = null; // The address of a link that was followed while something was being saved.

function post(fields) {
  return fetch(location.pathname, {
    method: "POST",
    headers: { "HX-Request": "true", "X-CSRFToken": form.elements.csrfmiddlewaretoken.value },
    body: new URLSearchParams(fields),
    keepalive: true,
    signal: AbortSignal.timeout(GIVE_UP_MS),
  });
}

function choose({ name, value }) {
  if (name in root.dataset) root.dataset[name] = value;
  document.querySelector("meta[name=theme-color]").content = getComputedStyle(root).getPropertyValue("--felt-edge");
  unsaved.set(name, value);
  save();
}

async function save() {
  if (isSending || !unsaved.size) return;
  clearTimeout(retry);
  isSending = true;
  status.textContent = status.dataset.saving;
  const [[name, value]] = unsaved;
  const response = await post({ [name]: value }).catch(() => null);
  isSending = false;
  if (!response?.ok) return fail(response);
  if (unsaved.get(name) === value) unsaved.delete(name);
  failure.hidden = true;
  if (unsaved.size) save();
  else finish();
}

function fail(response) {
  const words = failure.querySelector("span");
  const isPassing = !response || response.status >= 500 || response.status === 429;
  const said = isPassing ? words.dataset.offline : words.dataset.refused;
  if (words.textContent !== said) words.textContent = said; // Or each retry would be read aloud.
  failure.hidden = false;
  failure.querySelector("button").hidden = !isPassing;
  status.textContent = "";
  onward = null;
  if (isPassing) retry = setTimeout(save, RETRY_MS);
}

function finish() {
  status.textContent = status.dataset.saved;
  if (onward) location.assign(onward);
  else if (form.elements.language.value !== root.lang) reloadInPlace();
  onward = null;
}

function reloadInPlace() {
  const open = [...form.querySelectorAll("details[open]")].map((fold) => fold.id);
  history.replaceState({ open, focus: document.activeElement.name }, "");
  location.reload();
}

function restorePlace({ open, focus }) {
  for (const id of open) document.getElementById(id).open = true;
  form.querySelector(`[name="${focus}"]:checked`)?.focus({ preventScroll: true });
  history.replaceState(null, "");
}

form.addEventListener("change", ({ target }) => choose(target));
failure.querySelector("button").addEventListener("click", save);
addEventListener("online", save);

// The next page must be drawn with what was chosen. After a failure, the browser asks before leaving.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !isSending || !failure.hidden || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  onward = link.href;
});
addEventListener("beforeunload", (event) => failure.hidden || event.preventDefault());
addEventListener("pagehide", () => {
  if (unsaved.size) post([...unsaved]).catch(() => {});
});

if (history.state) restorePlace(history.state);
