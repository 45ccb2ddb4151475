// A page comes with its own board's styles and script. This loads another's, when a lobby changes
// its game.

const byVariant = JSON.parse(document.getElementById("room").dataset.boardFiles ?? "{}");
const pending = new Map();

const isInPage = (path) => document.querySelector(`link[href="${path}"], script[src="${path}"]`);

function load(path) {
  const [tag, facts] = path.endsWith(".css") ? ["link", { rel: "stylesheet", href: path }] : ["script", { type: "module", src: path }];
  const element = Object.assign(document.createElement(tag), facts);
  pending.set(path, new Promise((resolve) => (element.onload = resolve)).then(() => pending.delete(path)));
  element.onerror = () => location.reload(); // An upgrade has moved it, or the network has failed.
  document.head.append(element);
}

// Returns a promise while any of the variant's files is still on its way, and otherwise null.
export function loadBoardFiles(variant) {
  const paths = byVariant[variant] ?? [];
  for (const path of paths) if (!isInPage(path)) load(path);
  return paths.some((path) => pending.has(path)) ? Promise.all(paths.map((path) => pending.get(path))) : null;
}
