// Keeps a form's options sensible as they are changed.

// For each variant, the target to suggest for two players and for more.
const usualTargets = JSON.parse(document.querySelector("[data-usual-targets]").dataset.usualTargets);
const STORED = "dominoes:target";

// The target that someone last chose in this tab. It is stored so as to outlive a reload.
let chosen = null;
try {
  chosen = sessionStorage.getItem(STORED);
} catch {} // Storage is refused if cookies are.

function choose(target) {
  chosen = target;
  try {
    sessionStorage.setItem(STORED, target);
  } catch {}
}

const usualTarget = (variant, players) => String(usualTargets[variant][players === "2" ? 0 : 1]);

// A target that the server drew, and that is not its game's usual one, was chosen some time before.
function noteEarlierChoice(form) {
  const drawn = (name) => form.querySelector(`[name=${name}]:is([checked], [type=hidden]), [name=${name}] [selected]`)?.value;
  const [variant, players, target] = ["variant", "players", "target"].map(drawn);
  if (variant && target === form.elements.target.value && target !== usualTarget(variant, players)) choose(target);
}

function adjust({ target: { form, name } }) {
  const { variant, players, target, teams } = form?.elements ?? {};
  if (!variant) return;
  if (teams && players.value !== "4") teams.checked = false;
  if (name === "target") choose(target.value);
  if (!target || (name !== "variant" && name !== "players")) return;
  noteEarlierChoice(form);
  if (target.value === chosen) return;
  const usual = usualTarget(variant.value, players.value);
  // A lobby's menu holds the targets of the game that is being left.
  if (target.options && ![...target.options].some(({ value }) => value === usual)) target.add(new Option(usual, usual));
  target.value = usual;
}

// Captured, so that it runs before htmx sends a lobby's form.
document.addEventListener("change", adjust, { capture: true });
