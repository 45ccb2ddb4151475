// Moves the progress bar of a review that is being worked out, and shows the review when it is done.

const bar = document.getElementById("progress");
const EVERY = 700;
const AFTER_A_FAILURE = 3000;

async function look() {
  try {
    const response = await fetch(bar.dataset.address);
    if (response.status >= 500) throw new Error(response.statusText);
    // Any other refusal has a page of its own, which a reload shows.
    const { waiting, percent } = response.ok ? await response.json() : {};
    if (!waiting) return showPage();
    bar.value = percent;
    setTimeout(look, EVERY);
  } catch {
    setTimeout(look, AFTER_A_FAILURE);
  }
}

// Without `again`, which would start a review that has failed once more, for ever.
function showPage() {
  const address = new URL(location.href);
  address.searchParams.delete("again");
  address.hash = "";
  location.replace(address);
}

setTimeout(look, EVERY);
