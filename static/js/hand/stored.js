// A list of the keys that the server gives to tiles. They tell nothing of the tiles, so every seat
// and room can share one list. Storage is refused if cookies are, and it then lasts as long as the page.

export const KEYS_KEPT = 400;

export function storedKeys(name) {
  let keys = [];
  return {
    read() {
      try {
        keys = localStorage.getItem(name)?.split(" ") ?? keys;
      } catch {}
      return keys;
    },
    write(latest) {
      keys = latest.slice(-KEYS_KEPT);
      try {
        localStorage.setItem(name, keys.join(" "));
      } catch {}
    },
  };
}
