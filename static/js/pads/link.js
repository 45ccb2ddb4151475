import { share } from "../sharing.js";

const button = document.getElementById("share");

if (button) {
  button.hidden = false;
  button.addEventListener("click", () =>
    share(document.getElementById("link"), "url", (outcome) => (button.textContent = button.dataset[outcome])),
  );
}
