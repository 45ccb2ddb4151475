// Puts each new #table into the page, whether it was pushed, fetched or the answer to a move.

import { csrfToken, post } from "../posting.js";
import { loadBoardFiles } from "./board-files.js";
import { mention } from "./toast.js";

export const room = document.getElementById("room");
export const table = () => document.getElementById("table");
export const shownVersion = () => Number(table().dataset.version);

export const SLOW = 1500;

let awaited = null; // The latest post, until it is answered. Pushes wait for it.
let heldPush = null;

// NaN for anything but a table, such as an error page. Only the first tag is parsed.
export function versionOf(html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html.slice(0, html.indexOf(">") + 1);
  return Number(parsed.content.getElementById("table")?.dataset.version ?? NaN);
}

// A half-made choice, a half-typed name and an open dialog outlive a re-render.
function beforeAttributeUpdated(name, element) {
  const typed = element.matches("input[name=name]") && name === "value";
  return !typed && name !== "open";
}

// Most of a table is as it was, and the browser can tell that far sooner than the morph. A lobby's
// fields may differ from their markup, so they are always gone through.
const beforeNodeMorphed = (old, next) => !old.isEqualNode(next) || table().dataset.state === "lobby";

function render(html) {
  const before = { ...table().dataset };
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  const next = content.firstElementChild;
  const loading = loadBoardFiles(next.dataset.variant);
  // A lobby has no board to wait for, and so the files are usually there before the game starts.
  if (loading && next.dataset.board) return loading.then(() => versionOf(html) >= shownVersion() && render(html));
  // What scripts keep on the table is put on the next one, so that the morph leaves it be.
  document.dispatchEvent(new CustomEvent("table:rendering", { detail: { next } }));
  // Chromium would lay the page out in the middle of the morph, on losing the focused control.
  const focused = table().querySelector(":focus");
  if (focused && !content.getElementById(focused.closest("[id]").id)) focused.blur();
  Idiomorph.morph(table(), next, { callbacks: { beforeAttributeUpdated, beforeNodeMorphed } });
  htmx.process(table());
  announceRendered(before);
}

export function announceRendered(before = null) {
  const notice = document.getElementById("notice");
  if (notice) mention(notice.textContent);
  document.dispatchEvent(new CustomEvent("table:rendered", { detail: { before } }));
  if (!table().querySelector(".advice") && "coached" in table().dataset) askCoach();
}

export function push(html) {
  if (awaited) heldPush = html;
  else if (versionOf(html) > shownVersion()) render(html);
}

// Hold back pushes, and return the function that lets them through again.
export function holdPushes() {
  const request = (awaited = {});
  return () => settle(request);
}

function settle(request) {
  if (request !== awaited) return;
  awaited = null;
  const held = heldPush;
  heldPush = null;
  if (held) push(held);
}

// Fetch the table. With `always`, it is replaced even by one of the same version.
export async function refresh(always = false) {
  const address = room.dataset.url + (always ? "" : `?since=${shownVersion()}`);
  const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(4000) };
  const response = await fetch(address, options);
  if ([403, 404, 429].includes(response.status)) location.reload(); // The page says why.
  if (!response.ok) throw new Error(response.statusText);
  if (response.status !== 200) return;
  const html = await response.text();
  if (always && versionOf(html) >= shownVersion()) render(html);
  else push(html);
}

// Not through the Hint button, since nobody is waiting to be told if this fails.
let coachedAt = null;

async function askCoach() {
  if (coachedAt === shownVersion()) return;
  coachedAt = shownVersion();
  const request = post(document.getElementById("hint-form").action, { version: coachedAt });
  const release = holdPushes();
  try {
    const response = await request;
    const html = await response.text();
    const wanted = table().dataset.state === "turn" && versionOf(html) >= shownVersion();
    if (response.ok && wanted) render(html);
  } catch {
    // The Hint button still works.
  } finally {
    release();
  }
}

room.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-CSRFToken"] = csrfToken();
  detail.formData.delete("csrfmiddlewaretoken");
});

room.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  const isPost = requestConfig.verb === "post";
  if (isPost) awaited = xhr;
  mention("");
  let replaced = false;
  xhr.addEventListener("abort", () => (replaced = true));
  let wasSlow = false;
  const slow = setTimeout(() => {
    wasSlow = true;
    mention(room.dataset.slow);
  }, SLOW);
  // On the request itself, since the form that sent it may have left the page by the end.
  xhr.addEventListener("loadend", () => {
    clearTimeout(slow);
    if (wasSlow) mention("");
    // Such as a hint that was overtaken by the move: the later answer says how the table stands.
    const isOvertaken = replaced || (xhr.status === 409 && xhr !== awaited);
    const { status, responseText: text } = xhr;
    if (isPost && !isOvertaken) showAnswer({ status, text, type: xhr.getResponseHeader("Content-Type") });
    if (!isPost && xhr.status !== 200) mention(room.dataset.unsent);
    // Later, so that a held push cannot reset a form whose newer request is about to be read.
    setTimeout(settle, 0, xhr);
  });
});

export function showAnswer({ status, text, type }) {
  const version = versionOf(text);
  // A stale move is answered with the truth, even if a restored backup has made that older.
  if (version >= shownVersion() || (status === 409 && version >= 0)) render(text);
  else if (status === 403 && type?.startsWith("text/plain")) mention(text);
  else if ([403, 404].includes(status) && Number.isNaN(version)) location.reload();
  else if (status !== 200) mention(room.dataset.unsent);
}

room.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig.verb === "post") Object.assign(detail, { shouldSwap: false, isError: false });
});
