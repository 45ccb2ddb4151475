// Hears pushes and heartbeats, says when the server has gone quiet, and polls while no socket speaks.
// htmx's extension would neither notice a half-open socket nor retry after a clean close.

import { setServerTime } from "./countdown.js";
import { listen } from "../listening.js";
import { push, refresh, room, shownVersion } from "./table.js";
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
listen({
  address: () => `${room.dataset.url}?since=${shownVersion()}`,
  silence: SILENCE,
  onMessage: hear,
  // A socket that is still connecting, or has missed its heartbeats, is as good as none.
  onCheck: (silentFor) => silentFor > DOUBT && poll(),
});
