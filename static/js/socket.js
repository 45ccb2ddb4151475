// Keeps one socket open for pushes, notices when it has gone quiet, and polls while there is none.

import { setServerTime } from "./countdown.js";
import { push, refresh, room, shownVersion, table } from "./table.js";
import { keepSaying } from "./toast.js";

const SILENCE = 7000; // Three heartbeats, and a little.
const RETRY = 1200;

let socket = null;
let heardAt = 0;
let polling = false;
let failures = 0;

function hear({ data }) {
  heardAt = Date.now();
  reached();
  if (!data.startsWith("{")) return push(data);
  const { version, now } = JSON.parse(data);
  setServerTime(now);
  if (version === null || version > shownVersion()) poll();
}

function reached() {
  failures = 0;
  keepSaying("");
}

function hangUp() {
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function connect() {
  hangUp();
  heardAt = Date.now();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws${room.dataset.url}`);
  socket.onmessage = hear;
  socket.onclose = () => (socket = null);
}

async function poll() {
  if (polling) return;
  polling = true;
  try {
    await refresh();
    reached();
  } catch {
    failures += 1;
    if (failures > 1) keepSaying(room.dataset.offline);
  } finally {
    polling = false;
  }
}

function check() {
  if (socket && Date.now() - heardAt < SILENCE) return;
  connect();
  poll();
}

connect();
setInterval(check, RETRY + Math.random() * 400); // Uneven, so that a restart is not stampeded.
// A socket speaks for the player that it connected as, and linking devices changes who that is.
document.addEventListener("table:drawn", ({ detail: { before } }) => {
  if (!before || !("seated" in before) || "seated" in table().dataset) return;
  connect();
  refresh(true).catch(() => {});
});
addEventListener("online", check);
addEventListener("pagehide", hangUp);
document.addEventListener("visibilitychange", () => document.hidden || check());
