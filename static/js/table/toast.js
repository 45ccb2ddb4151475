// One line of news over the table, which never blocks it.

const toast = document.getElementById("toast");
let passing = "";
let lasting = "";
let timer;

function show() {
  const words = passing || lasting;
  if (toast.textContent !== words) toast.textContent = words;
}

export function mention(words) {
  passing = words;
  clearTimeout(timer);
  if (words) timer = setTimeout(mention, 4500, "");
  show();
}

export function keepSaying(words) {
  lasting = words;
  show();
}
