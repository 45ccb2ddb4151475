// Keeps the screen awake while `isWanted()`. Call what it returns when that may have changed.
export function keepAwake(isWanted) {
  let wakeLock = null;

  async function lockScreen() {
    try {
      const lock = await navigator.wakeLock.request("screen");
      lock.onrelease = () => (wakeLock = null);
      return lock;
    } catch {
      wakeLock = null; // So that it is asked for again.
    }
  }

  function check() {
    if (!navigator.wakeLock) return; // Plain http has none.
    if (!document.hidden && isWanted()) wakeLock ??= lockScreen();
    else wakeLock?.then((lock) => lock?.release());
  }

  document.addEventListener("visibilitychange", check);
  // Safari refuses a page's first lock unless it follows a tap or a key.
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, check, { capture: true });
  return check;
}
