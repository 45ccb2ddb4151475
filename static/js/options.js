// Keeps a form's options sensible as they are changed.

// The target that makes a game of ten to twenty minutes.
function usualTarget(variant, players) {
  if (variant === "fives") return "150";
  return players === "2" && ["block", "triangles"].includes(variant) ? "50" : "100";
}

// Forms in which someone has chosen a target themselves.
const decided = new WeakSet();

function adjust({ target: { form, name } }) {
  const { variant, players, target, teams } = form?.elements ?? {};
  if (!variant) return;
  if (name === "target") decided.add(form);
  if (teams && players.value !== "4") teams.checked = false;
  const followsPlayers = name === "players" && ["block", "triangles"].includes(variant.value);
  const preselected = !decided.has(form) && ["50", "100", "150"].includes(target.value);
  if ((name === "variant" || followsPlayers) && preselected) {
    target.value = usualTarget(variant.value, players.value);
  }
}

// Captured, so that it runs before htmx sends a lobby's form.
document.addEventListener("change", adjust, { capture: true });
