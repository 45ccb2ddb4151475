// Brings the board that the server drew to life. A push resets whatever scripts set on it, so
// they hold their own state, and this puts it back after each one.

import { GLIDE_MS, calm, cut, fitBoard, glide, keepInView, wanted } from "./board/camera.js";
import "./board/gestures.js";
import { readGhosts } from "./board/ghosts.js";
import { rereadScene, scene } from "./board/scene.js";

let held = new Set();

function refresh() {
  const before = scene;
  rereadScene();
  if (!scene) return cut();
  const [had, has] = [before?.tiles ?? [], scene.tiles];
  const sameRound = had.every((tile, index) => index >= has.length || tile === has[index]);
  const rearranged = had.length > 0 && before.svg !== scene.svg && before.svg.isConnected;
  if (!sameRound || rearranged || !scene.zoomable) fitBoard();
  if (!sameRound || rearranged || !has.length) cut();
  if (before && sameRound && has.length > had.length) welcome(scene.svg.querySelector(".last"));
  held = new Set([...document.querySelectorAll("#hand [data-tile]")].map((t) => t.dataset.tile));
  readGhosts();
  glide();
}

// A tile comes from below out of the viewer's hand, and from above out of anyone else's.
function welcome(last) {
  keepInView(last.getBBox());
  if (calm.matches || last.querySelector("[data-own]")) return;
  const distance = (held.has(scene.tiles.at(-1)) ? 90 : -90) / wanted().scale;
  last.animate(
    [{ translate: `0 ${distance}px`, opacity: 0 }, { opacity: 1, offset: 0.4 }, { translate: "0 0" }],
    { duration: GLIDE_MS, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" },
  );
}

const resizes = new ResizeObserver(() => {
  const size = scene?.stage.getBoundingClientRect();
  if (size?.width !== scene?.width || size?.height !== scene?.height || !scene) refresh();
});

function drawn() {
  refresh();
  resizes.disconnect();
  const line = document.getElementById("line");
  if (line) resizes.observe(line);
}

function pick({ target }) {
  if (!scene || !target.matches(".pick")) return;
  readGhosts();
  glide();
}

document.documentElement.classList.add("board-scripted");
document.addEventListener("table:drawn", drawn);
document.addEventListener("toggle", pick, true);
drawn();
