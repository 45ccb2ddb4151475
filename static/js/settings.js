// Shows a look on the page itself as soon as it is picked.

document.querySelector(".settings").addEventListener("change", ({ target }) => {
  if (["felt", "tiles", "scheme", "text"].includes(target.name)) {
    document.documentElement.dataset[target.name] = target.value;
  }
});
