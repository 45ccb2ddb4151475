// Keeps one socket open for pushes, notices when it has gone quiet, and polls while there is none.

import { setServerTime } from "./countdown.js";
import { push, refresh, room, shownVersion, table } from "./table.js";
import { keepSaying } from "./toast.js";

const SILENCE = 7000; // Three heartbeats, and a little.
const DOUBT = 4500; // Two heartbeats, and a little.
const RETRY = 1200;

let socket = null;
let openedAt = 0;
let heardAt = 0;
let polling = false;
let failures = 0;
let silenceTimer = 0;

function hear({ data }) {
  heardAt = Date.now();
  reached();
  if (!data.startsWith("{")) return push(data);
  const { version, now } = JSON.parse(data);
  setServerTime(now);
  if (version === null || version > shownVersion()) poll();
}

const sayOffline = () => keepSaying(room.dataset.offline);

function reached() {
  failures = 0;
  keepSaying("");
  // A network that goes silent fails nothing for a long while, so the time alone must tell.
  clearTimeout(silenceTimer);
  silenceTimer = setTimeout(sayOffline, SILENCE);
}

function hangUp() {
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function connect() {
  hangUp();
  openedAt = Date.now();
  heardAt = 0;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws${room.dataset.url}?since=${shownVersion()}`);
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
    if (failures > 1) sayOffline();
  } finally {
    polling = false;
  }
}

function check() {
  if (!socket || Date.now() - Math.max(openedAt, heardAt) > SILENCE) connect();
  // A socket that is still connecting, or has missed its heartbeats, is as good as none.
  if (Date.now() - heardAt > DOUBT) poll();
}

reached();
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
