// Hears pushes and heartbeats, says when the server has gone quiet, and polls while no socket speaks.

import { setServerTime } from "./countdown.js";
import { listen } from "./listening.js";
import { push, refresh, room, shownVersion, table } from "./table.js";
import { keepSaying } from "./toast.js";

const SILENCE = 7000; // Three heartbeats, and a little.
const DOUBT = 4500; // Two heartbeats, and a little.

let polling = false;
let failures = 0;
let silenceTimer = 0;

function hear(data) {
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

reached();
const connect = listen({
  address: () => `${room.dataset.url}?since=${shownVersion()}`,
  silence: SILENCE,
  onMessage: hear,
  // A socket that is still connecting, or has missed its heartbeats, is as good as none.
  onCheck: (silentFor) => silentFor > DOUBT && poll(),
});
// A socket speaks for the player that it connected as, and linking devices changes who that is.
document.addEventListener("table:drawn", ({ detail: { before } }) => {
  if (!before || !("seated" in before) || "seated" in table().dataset) return;
  connect();
  refresh(true).catch(() => {});
});
