// Keeps one socket open, and opens another when it closes or has been silent for `silence` ms.

const RETRY = 1200;
const PLAYER_CHANGED = 4401; // The browser was linked or forgotten, so the page may show another's hand.

// `address()` is asked at each connection. `onCheck` is told, every second or so, for how long the
// socket has been silent: Infinity until it first speaks.
export function listen({ address, silence, onMessage, onCheck }) {
  let socket = null;
  let openedAt = 0;
  let heardAt = -Infinity;
  let firstOrigin = null;

  function hear({ data }) {
    heardAt = Date.now();
    if (!data.startsWith("origin ")) onMessage(data);
    // The server has moved to another address, so the page's links and QR codes lead nowhere.
    else if (data !== (firstOrigin ??= data)) location.reload();
  }

  function hangUp() {
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function connect() {
    hangUp();
    [openedAt, heardAt] = [Date.now(), -Infinity];
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws${address()}`);
    socket.onmessage = hear;
    socket.onclose = ({ code }) => (code === PLAYER_CHANGED ? location.reload() : (socket = null));
  }

  function check() {
    if (!socket || Date.now() - Math.max(openedAt, heardAt) > silence) connect();
    onCheck(Date.now() - heardAt);
  }

  connect();
  setInterval(check, RETRY + Math.random() * 400); // Uneven, so that a restart is not stampeded.
  addEventListener("online", check);
  addEventListener("pagehide", hangUp);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}
