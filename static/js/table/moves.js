// Sends the viewer's moves, one at a time. A move names the version that it was made at, so
// however often it is sent, it is made only once. Undo and Hint wait for the table that it makes.

import { isOnTable, sendTile, settleTile } from "../hand/own-tile.js";
import { sendUntilAnswered } from "../posting.js";
import { SLOW, holdPushes, refresh, room, showAnswer, shownVersion, table, versionOf } from "./table.js";
import { mention } from "./toast.js";

let pending = null;
const queued = new Set(); // The ids of the forms that are waiting.

export const isSending = () => pending !== null;

const isTable = (html) => !Number.isNaN(versionOf(html));

// Send a button's move. `loose` is the tile, if it was dragged. Nobody tapped for an `unattended` move.
export function send(button, { loose = null, unattended = false } = {}) {
  if (pending) return;
  const { version, state } = table().dataset;
  const fields = { version, [button.name]: button.value, ...(unattended && { unattended: 1 }) };
  const move = (pending = { version: Number(version), state, calls: new AbortController() });
  const address = button.form.getAttribute("action");
  const ended = see(move, sendUntilAnswered(address, fields, { signal: move.calls.signal, isOwn: isTable }));
  document.dispatchEvent(new CustomEvent("move:sent", { detail: { button, unattended, ended } }));
  room.toggleAttribute("data-sending", true);
  move.laysTile = Boolean(button.closest("#hand"));
  if (move.laysTile) sendTile(button, loose);
  // Even a round's first tile can be taken back while it is on its way.
  move.undo = move.laysTile && document.querySelector("#undo-form :disabled");
  if (move.undo) move.undo.disabled = false;
}

async function see(move, answering) {
  const releasePushes = holdPushes();
  mention("");
  const slow = setInterval(() => {
    releasePushes();
    mention(room.dataset.slow);
  }, SLOW);
  const answer = await answering;
  clearInterval(slow);
  mention("");
  pending = null;
  room.toggleAttribute("data-sending", false);
  if (move.undo && shownVersion() === move.version) move.undo.disabled = true;
  const hasBeenCovered = table().dataset.state === "covered" && move.state !== "covered";
  // A late answer must not uncover a screen that someone else may be holding by now.
  if (answer && hasBeenCovered) refresh().catch(() => {});
  else if (answer) showAnswer(answer);
  // A draw or a pass is the only move that there is, so whoever moved on made it. Done is not: if it
  // is still on offer, the turn has not ended.
  const isMade = move.laysTile ? isOnTable() : !document.getElementById("done");
  if (answer?.status === 409 && isMade) mention("");
  else if (!answer && !isMade) mention(room.dataset.stale);
  if (move.laysTile) settleTile();
  releasePushes();
  // Undo would take back an earlier tile than the one that was meant.
  if (!isMade || hasBeenCovered) queued.clear();
  sendQueued();
}

function mustWait(id) {
  if (id === "undo-form") return pending;
  return id === "hint-form" && (pending || document.querySelector("#undo-form.htmx-request"));
}

function sendQueued() {
  for (const id of [...queued]) {
    queued.delete(id);
    const button = document.querySelector(`#${id} button:enabled`);
    button?.form.requestSubmit(button);
  }
}

function submit(event) {
  const { id } = event.target;
  if (id !== "act-form" && !mustWait(id)) return;
  event.preventDefault();
  event.stopPropagation(); // Or htmx would send it too.
  if (id !== "act-form") queued.add(id);
  else if (event.submitter) send(event.submitter);
}

room.addEventListener("submit", submit, { capture: true });
// Later, once the answer has been rendered.
room.addEventListener("htmx:afterRequest", () => setTimeout(sendQueued));

// A push that shows a later move is as good as an answer.
document.addEventListener("table:rendered", () => {
  if (pending && Number(table().dataset.moved) > pending.version) pending.calls.abort();
});
