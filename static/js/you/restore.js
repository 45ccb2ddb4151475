// Fills in a key from its QR code, and shows what is typed on request.

const [field, toggle] = ["key", "show-key"].map((id) => document.getElementById(id));

// The form is left for the player to send, or any link could make their browser someone else.
function takeFromAddress() {
  if (!location.hash) return;
  field.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
}

function show(isShown) {
  toggle.checked = isShown;
  field.type = isShown ? "text" : "password";
}

takeFromAddress();
addEventListener("hashchange", takeFromAddress);
toggle.parentElement.hidden = false;
toggle.addEventListener("change", () => show(toggle.checked));
field.form.addEventListener("submit", () => show(false)); // A browser remembers plain text, to suggest it.
addEventListener("pagehide", () => (field.value = ""));
