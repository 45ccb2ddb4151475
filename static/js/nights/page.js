// Keeps a night's page or its big screen up to date, and takes a player to their table.

import { share } from "../sharing.js";
import { followNight, roundOf } from "./news.js";
import { showTimeLeft } from "./time-left.js";

const { night: address, url, rest } = document.getElementById("night").dataset;
const live = () => document.getElementById("live");
const offline = document.getElementById("offline");

let latest = live().dataset.stamp;
let fetching = false;
let fetchedAt = 0;
let failures = 0;
let leaving = false;

function goToTable(table) {
  leaving = true;
  location.replace(table); // So that Back does not lead here, and on to the table again.
}

// What someone has typed, chosen or unfolded outlives a re-render.
const edited = new Set();
addEventListener("input", ({ target }) => edited.add(target.id));

function render(html) {
  const fields = [...edited].map((id) => [id, document.getElementById(id)?.value]);
  const beforeAttributeUpdated = (name, element) =>
    name !== "open" && !(name === "value" && edited.has(element.id));
  Idiomorph.morph(live(), html.trim(), { callbacks: { beforeAttributeUpdated } });
  for (const [id, value] of fields) {
    const field = document.getElementById(id);
    if (field && value !== undefined && field.value !== value) field.value = value;
  }
  showTimeLeft();
}

async function refresh() {
  if (fetching || leaving) return;
  fetching = true;
  const asked = new URL(url, location.href);
  asked.searchParams.set("since", live().dataset.stamp);
  const wanted = latest;
  try {
    const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(8000) };
    const response = await fetch(asked, options);
    if (response.status === 404) location.reload(); // The page says why.
    if (!response.ok) throw new Error(response.statusText);
    if (response.headers.has("HX-Redirect")) goToTable(response.headers.get("HX-Redirect"));
    else if (response.status === 200) render(await response.text());
    if (latest === wanted) latest = live().dataset.stamp;
    failures = 0;
  } catch {
    failures += 1;
  } finally {
    fetching = false;
    fetchedAt = Date.now();
    offline.hidden = failures < 2;
  }
}

// Scores change all the time, so they wait for a rest between fetches. A new round does not.
function catchUp() {
  const shown = live().dataset.stamp;
  const isUrgent = roundOf(latest) !== roundOf(shown) && !failures;
  if (latest !== shown && (isUrgent || Date.now() - fetchedAt > rest)) refresh();
}

function hear(stamp) {
  latest = stamp;
  offline.hidden = true;
  catchUp();
}

function shareLink(button) {
  share(document.getElementById("link"), "url", (outcome) => (button.textContent = button.dataset[outcome]));
}

// A phone that falls asleep while it waits would miss the start of its game.
function stayAwake() {
  navigator.wakeLock?.request("screen").catch(() => {});
}

document.documentElement.classList.add("scripted");
history.replaceState(null, "", url); // After a refused form, so that a reload does not send it again.
addEventListener("click", ({ target }) => target.id === "share" && shareLink(target));
addEventListener("click", stayAwake, { once: true }); // Safari refuses one that follows no tap.
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
followNight(address, hear, refresh);
setInterval(catchUp, 250);
if (live().querySelector("[data-go]")) goToTable(live().querySelector("[data-go]").href);
