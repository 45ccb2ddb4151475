// Turns the pages of standings that are too long for the big screen, unless they have the focus.

const PAGE_EVERY = 8000;

function turnPage() {
  const list = document.querySelector(".ranks ol");
  if (list.matches(":focus")) return;
  const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
  list.scrollTop = isAtEnd ? 0 : list.scrollTop + list.clientHeight;
}

setInterval(turnPage, PAGE_EVERY);
