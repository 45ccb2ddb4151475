// Finds what is wrong with the layout of the page as it stands: a list of [element, fault].
() => {
  const SLACK = 1.5; // In px, for rounding.
  const TARGET = 44;
  const TARGETS = "a[href]:not(.chart a), button, summary, select, input:not([type=hidden]), [role=button]"; // A chart's links are also in a list.
  const LIES_ON_TOP = "dialog, .panel, .request, .toast";
  const TAP_SHIELD = "#tap-shield"; // It is gone a moment after a tap: see repeats.js.
  const MAY_SCROLL_SIDEWAYS = "#hand";
  const PICTURES = "#line svg, .board.example, .example .tail, [data-tile], .picture, .tile-symbols"; // Their figures are drawn to scale, and may be panned.
  const AXES = [
    { start: "left", end: "right", overflow: "overflowX", at: "scrollLeft" },
    { start: "top", end: "bottom", overflow: "overflowY", at: "scrollTop" },
  ];

  const page = document.documentElement;
  const faults = new Map();
  const report = (element, fault) => faults.set(describe(element) + fault, [describe(element), fault]);

  function remembered(work) {
    const known = new Map();
    return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key);
  }

  const style = remembered((element) => getComputedStyle(element));
  const edges = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
  const box = remembered((element) => edges(element.getBoundingClientRect()));
  const fontSize = (element) => parseFloat(style(element).fontSize);
  const floats = (element) => ["absolute", "fixed"].includes(style(element).position);

  function describe(element) {
    if (element === page) return "the page";
    const name = (e) => (e.id ? `#${e.id}` : [e.localName, ...e.classList].join("."));
    const known = element.parentElement?.closest("[id], [class]");
    const words = (element.textContent.trim() || element.ariaLabel || "").replace(/\s+/g, " ");
    return `${known && !element.id ? `${name(known)} ` : ""}${name(element)} “${words.slice(0, 30)}”`;
  }

  const forScreenReaders = remembered(
    (e) => e !== null && (style(e).clipPath === "inset(50%)" || forScreenReaders(e.parentElement)),
  );

  function isShown(element) {
    if (style(element).display === "contents") return isShown(element.parentElement);
    const visible = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    return visible && !forScreenReaders(element);
  }

  // The open panel, or the like, that an element is in. It is meant to hide what lies under it.
  const layer = remembered((element) => {
    if (!element) return null;
    const dropsDown = element.matches("details[open] > :not(summary)") && floats(element);
    const onTop = dropsDown || element.matches(LIES_ON_TOP) || style(element).position === "sticky";
    return onTop ? element : layer(element.parentElement);
  });

  // An element and those round it that can clip it, innermost first.
  const frames = remembered((element) => {
    if (!element || element === document.body) return [];
    const { position } = style(element);
    const holds = (e) =>
      ["transform", "translate", "filter"].some((key) => style(e)[key] !== "none") ||
      (position === "absolute" && style(e).position !== "static");
    let outer = element.matches(":modal") ? null : element.parentElement;
    while (outer && floats(element) && !holds(outer)) outer = outer.parentElement;
    return [element, ...frames(outer)];
  });

  const clips = (frame, axis) =>
    style(frame)[axis.overflow] !== "visible" && !["inline", "contents"].includes(style(frame).display);
  const scrolls = (frame, axis) => ["auto", "scroll"].includes(style(frame)[axis.overflow]);
  const inside = (a, b, { start, end }) => a[start] >= b[start] - SLACK && a[end] <= b[end] + SLACK;

  function common(a, b) {
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    return right - left > SLACK && bottom - top > SLACK ? { left, top, right, bottom } : null;
  }

  // The part of a rectangle that shows through the frames round it, as they are scrolled now.
  function showing(rectangle, around) {
    const part = { ...rectangle };
    for (const frame of around) {
      for (const { start, end } of AXES.filter((axis) => clips(frame, axis))) {
        part[start] = Math.max(part[start], box(frame)[start]);
        part[end] = Math.min(part[end], box(frame)[end]);
      }
    }
    return part;
  }

  const isFilled = remembered((element) => {
    const { backgroundColor, backgroundImage } = style(element);
    return backgroundImage !== "none" || !/^rgba.*, 0\)$/.test(backgroundColor);
  });

  // Text

  // A line's box is taller than its letters, by an amount that depends on the font.
  function linesOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    const reach = fontSize(node.parentElement) * 0.4;
    return [...range.getClientRects()]
      .filter(({ width }) => width > SLACK)
      .map(({ left, right, y, height }) => {
        return { left, right, top: y + height / 2 - reach, bottom: y + height / 2 + reach };
      });
  }

  function readTexts() {
    const texts = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode;
      const folded = element.matches("details:not([open])");
      if (!data.trim() || folded || element.closest(PICTURES) || !isShown(element)) continue;
      const lines = linesOf(walker.currentNode);
      if (lines.length && fontSize(element)) texts.push({ node: walker.currentNode, element, lines });
    }
    return texts;
  }

  // Only a name may be shortened, by an ellipsis, and a letter or two of it must be left.
  const shortensName = (frame, element, line) =>
    element.closest("bdi") &&
    style(frame).textOverflow === "ellipsis" &&
    !/flex|grid/.test(style(frame).display) &&
    box(frame).right - line.left >= 1.5 * fontSize(element);

  function whatCuts(element, line, axis) {
    const { start, end } = axis;
    let inFlow = true;
    line = { ...line };
    for (const frame of frames(element)) {
      const room = box(frame);
      if (clips(frame, axis) && scrolls(frame, axis)) {
        const first = room[start] - frame[axis.at];
        const length = line[end] - line[start];
        const fits = axis === AXES[0] || length <= room[end] - room[start];
        if (!fits || line[start] < first - SLACK) return `cannot be scrolled to in ${describe(frame)}`;
        line[start] = Math.max(room[start], Math.min(line[start], room[end] - length));
        line[end] = Math.min(room[end], line[start] + length);
      } else if (!inside(line, room, axis) && clips(frame, axis)) {
        if (frame.matches("#table:has(.next-place.needed) .places")) return null; // Next place brings it into view.
        if (axis !== AXES[0] || !shortensName(frame, element, line)) return `is cut off by ${describe(frame)}`;
        line[end] = room[end];
      } else if (!inside(line, room, axis) && inFlow && style(frame).display !== "inline") {
        if (isFilled(frame) || frame.matches(TARGETS)) return `spills out of ${describe(frame)}`;
      }
      inFlow &&= !floats(frame);
    }
    const isFixed = style(frames(element).at(-1) ?? element).position === "fixed";
    const stays = isFixed || [page, document.body].some((e) => /hidden|clip/.test(style(e).overflowY));
    const [top, bottom] = stays ? [0, innerHeight] : [-scrollY, page.scrollHeight - scrollY];
    return inside(line, { left: 0, right: page.clientWidth, top, bottom }, axis) ? null : "runs off the screen";
  }

  function checkWhole({ node, element, lines }) {
    const cuts = lines.flatMap((line) => AXES.map((axis) => whatCuts(element, line, axis)));
    if (cuts.some(Boolean)) report(element, cuts.find(Boolean));
    if (lines.length > 1 && !element.closest("code")) checkWords(node, element);
  }

  // A word may break if it is too long for most of the screen, and a name in long pieces. A code has no words.
  function checkWords(node, element) {
    const range = new Range();
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}]{2,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const pieces = [...range.getClientRects()].filter(({ width }) => width > SLACK);
      if (new Set(pieces.map(({ top }) => Math.round(top))).size < 2) continue;
      const isLong = pieces.reduce((sum, { width }) => sum + width, 0) > page.clientWidth * 0.55;
      const isRoomy = Math.max(...pieces.map(({ width }) => width)) >= 3 * fontSize(element);
      if (!isRoomy || !(isLong || element.closest("bdi"))) report(element, "is broken inside a word");
    }
  }

  function checkSize({ element }) {
    const onPhone = Math.min(innerWidth, innerHeight) < 600;
    const enlarged = fontSize(page) >= 32;
    const least = enlarged ? 18 : element.closest("#table") ? (onPhone ? 12 : 16) : 0;
    if (fontSize(element) < least - 0.05) report(element, `has text under ${least} px`);
  }

  function checkChoice(select) {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const { fontWeight, fontFamily, paddingLeft, paddingRight } = style(select);
    pen.font = `${fontWeight} ${fontSize(select)}px ${fontFamily}`;
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - 16; // The arrow.
    if (pen.measureText(select.selectedOptions[0]?.label ?? "").width > room) report(select, "is cut off");
  }

  // Overlaps

  function liesOver(cover, element, { left, top, right, bottom }) {
    const was = scrollY;
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    if (y < 0 || y >= innerHeight) scrollBy({ top: y - innerHeight / 2, behavior: "instant" });
    const stack = document.elementsFromPoint(x, y + was - scrollY);
    scrollTo({ top: was, behavior: "instant" });
    const depth = stack.indexOf(cover);
    return depth >= 0 && depth < stack.findIndex((e) => e.contains(element));
  }

  // A tile's pips and figures keep clear of its edge, so a badge may hang from it.
  function pipsOf(tile) {
    const { left, top, right, bottom } = box(tile);
    const edge = (right - left) * 0.1;
    return { left: left + edge, top: top + edge, right: right - edge, bottom: bottom - edge };
  }

  function checkOverlaps(texts, shown) {
    const lines = texts.flatMap(({ element, lines }) =>
      lines.map((line) => ({ element, part: showing(line, frames(element)) })),
    );
    const solids = shown
      .filter((e) => !e.closest("#line svg") && (e.matches("img, svg, [data-tile]") || isFilled(e)))
      .map((solid) => ({ solid, area: showing(solid.matches("[data-tile]") ? pipsOf(solid) : box(solid), frames(solid).slice(1)) }));
    lines.forEach(({ element, part }, index) => {
      for (const other of lines.slice(index + 1)) {
        const meets = common(part, other.part) && layer(element) === layer(other.element);
        if (meets && other.element !== element) report(element, `overlaps ${describe(other.element)}`);
      }
      for (const { solid, area } of solids) {
        const shared = common(part, area);
        if (!shared || solid.contains(element) || layer(solid) !== layer(element)) continue;
        if (solid.matches("#hand [data-tile]")) report(element, "overlaps a tile of the hand");
        else if (liesOver(solid, element, shared)) report(element, `lies under ${describe(solid)}`);
      }
    });
  }

  function checkBadges(badges) {
    badges.forEach((badge, index) => {
      const other = badges.slice(index + 1).find((each) => common(box(badge), box(each)));
      if (other) report(badge, `overlaps the badge ${describe(other)}`);
    });
  }

  // Taps

  const isBar = (element) => style(element).position === "sticky";
  const isOpened = (element) => !isBar(element) && !element.matches(".request"); // By the player, who can close it.
  const controlOf = (element) => element.closest("label")?.control ?? element.closest(TARGETS);
  const middle = ({ left, top, right, bottom }) => [(left + right) / 2, (top + bottom) / 2];
  const aboveMiddle = ({ left, top, right, bottom }) => [(left + right) / 2, (2 * top + bottom) / 3];

  // What takes a tap that is aimed at a point of `target`: the target itself, something that lies
  // over it, or null if the target is not there or is meant to be hidden.
  function takerOf(target, point) {
    const stack = document.elementsFromPoint(...point).filter((e) => !e.matches(TAP_SHIELD));
    const [top] = stack;
    if (!stack.some((e) => target.contains(e))) return null;
    if (target.contains(top) || controlOf(top) === target) return target;
    const over = layer(top);
    const isPanel = top.matches(".opener[open] > summary") || (over && isOpened(over) && !over.contains(target));
    return isPanel ? null : (controlOf(top) ?? top);
  }

  // A sticky bar meets other controls as the page scrolls, so all of the page is passed under it.
  // It must stay on top of each, and each must come clear of it somewhere.
  function checkTaps(controls, bars) {
    const [was, reached, barred] = [scrollY, new Set(), new Map()];
    const step = bars.length ? TARGET : innerHeight / 2;
    const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    for (let top = 0; top < page.scrollHeight - innerHeight + step; top += step) {
      scrollTo({ top, behavior: "instant" });
      const areas = [...controls, ...bars].map((e) => [e, common(e.getBoundingClientRect(), view)]).filter(([, area]) => area);
      for (const [target, area] of areas) {
        const shared = areas.map(([other, its]) => other !== target && !other.contains(target) && common(area, its));
        for (const part of [!reached.has(target) && area, ...shared].filter(Boolean)) {
          const taker = takerOf(target, middle(part));
          if (taker === target && part === area) reached.add(target);
          if (!taker || taker === target) continue;
          if (bars.some((bar) => bar.contains(taker) && !bar.contains(target))) barred.set(target, taker);
          // Two triangles side by side both touch the very middle of what their boxes share.
          else if (takerOf(target, aboveMiddle(part)) === taker) report(target, `loses taps to ${describe(taker)}`);
        }
      }
    }
    for (const [target, bar] of barred) if (!reached.has(target)) report(target, `loses taps to ${describe(bar)}`);
    scrollTo({ top: was, behavior: "instant" });
  }

  // Targets and scrolling

  function isInSentence(link) {
    const beside = [...link.parentElement.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    return style(link).display === "inline" && beside.some(({ data }) => /\p{L}/u.test(data));
  }

  function checkTarget(target) {
    const isLarge = (e) => AXES.every(({ start, end }) => box(e)[end] - box(e)[start] >= TARGET - 0.5);
    const labels = target.matches("[type=radio], [type=checkbox]") ? target.labels : [];
    if ([target, ...labels].some(isLarge) || (target.matches("a") && isInSentence(target))) return;
    report(target, `is a target under ${TARGET} px`);
  }

  function checkScrolling(shown) {
    if (page.scrollWidth > page.clientWidth) report(page, "scrolls sideways");
    const isAtTable = document.body.matches(".at-table:not(:has([data-state=lobby]))");
    if (isAtTable && page.scrollHeight > innerHeight) report(page, "scrolls at the table");
    for (const area of shown.filter((e) => scrolls(e, AXES[0]) && !e.closest(MAY_SCROLL_SIDEWAYS))) {
      if (area.scrollWidth > area.clientWidth + SLACK) report(area, "scrolls sideways");
    }
  }

  // What would fade, such as a phrase, stays.
  for (const animation of document.getAnimations()) animation.cancel();
  const everything = [...document.body.querySelectorAll(":not(svg *)")];
  const shown = everything.filter(isShown);
  // A control that cannot be seen, such as a chip's radio button, takes taps all the same.
  const takesTaps = (e) => e.matches(TARGETS) && e.checkVisibility() && !forScreenReaders(e);
  checkTaps(everything.filter(takesTaps), shown.filter(isBar));

  // From here on, a hit test also finds what lets taps through.
  const solidToTaps = new CSSStyleSheet();
  solidToTaps.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solidToTaps);

  const texts = readTexts();
  texts.forEach(checkWhole);
  texts.forEach(checkSize);
  shown.filter((element) => element.matches("select")).forEach(checkChoice);
  shown.filter((element) => element.matches(TARGETS)).forEach(checkTarget);
  checkScrolling(shown);
  checkOverlaps(texts, shown);
  checkBadges(shown.filter((element) => element.matches(".worth")));

  document.adoptedStyleSheets.pop();
  return [...faults.values()];
};
