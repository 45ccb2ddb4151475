// Sends the viewer's moves, one at a time. A move names the version that it was made at, so
// however often it is sent, it is made only once.

import { isOnTable, sendTile, settleTile } from "./hand/own-tile.js";
import { sendUntilAnswered } from "./resend.js";
import { SLOW, holdPushes, refresh, room, showAnswer, table } from "./table.js";
import { mention } from "./toast.js";

let pending = null;

export const isSending = () => pending !== null;

// `loose` is the tile, if it was dragged. An `unattended` move is one that nobody tapped for.
export function send(button, { loose = null, unattended = false } = {}) {
  if (pending) return;
  const { version, state } = table().dataset;
  const fields = { version, [button.name]: button.value, ...(unattended && { unattended: 1 }) };
  const move = (pending = { version: Number(version), state, calls: new AbortController() });
  const address = button.form.getAttribute("action");
  const ended = see(move, sendUntilAnswered(address, fields, move.calls.signal));
  document.dispatchEvent(new CustomEvent("move:sent", { detail: { button, unattended, ended } }));
  room.toggleAttribute("data-sending", true);
  move.laysTile = Boolean(button.closest("#hand"));
  if (move.laysTile) sendTile(button, loose);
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
}

function submit(event) {
  if (event.target.id !== "act-form") return;
  event.preventDefault();
  event.stopPropagation(); // Or htmx would send it too.
  if (event.submitter) send(event.submitter);
}

room.addEventListener("submit", submit, { capture: true });

// A push that shows a later move is as good as an answer.
document.addEventListener("table:drawn", () => {
  if (pending && Number(table().dataset.moved) > pending.version) pending.calls.abort();
});
