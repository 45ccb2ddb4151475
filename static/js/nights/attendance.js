// Ticks or unticks a whole roster at once.

const buttons = document.getElementById("tick-all");

function tickAll({ target }) {
  if (!target.matches("button")) return;
  for (const box of document.getElementsByName("came")) box.checked = target.value === "on";
}

buttons?.addEventListener("click", tickAll);
buttons?.removeAttribute("hidden");
