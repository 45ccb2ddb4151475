// Hears a night's stamp over a socket. The stamp changes with the night, and begins with its round.

import { setServerTime } from "./time-left.js";

const SILENCE = 9000; // Two heartbeats, and a little.
const RETRY = 1500;

export const roundOf = (stamp) => parseInt(stamp, 10);

// While no socket speaks, `onSilence` is called every second or two instead.
export function followNight(address, onStamp, onSilence = () => {}) {
  let socket = null;
  let openedAt = 0;
  let heardAt = 0;

  function hear({ data }) {
    const { stamp, now } = JSON.parse(data);
    heardAt = Date.now();
    setServerTime(now);
    onStamp(stamp);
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
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws${address}`);
    socket.onmessage = hear;
    socket.onclose = () => (socket = null);
  }

  function check() {
    if (!socket || Date.now() - Math.max(openedAt, heardAt) > SILENCE) connect();
    if (!heardAt) onSilence();
  }

  connect();
  setInterval(check, RETRY + Math.random() * 500); // Uneven, so that a restart is not stampeded.
  addEventListener("online", check);
  addEventListener("pagehide", hangUp);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}
