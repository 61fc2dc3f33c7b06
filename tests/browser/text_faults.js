// Lists the text on a page that is broken inside a word, leaves its box or overlaps other text.
() => {
  // Codes may break anywhere, and so may typed names, which the tests fill with "W".
  const MAY_BREAK = "code, pre, textarea";
  const WORD = /[\p{L}\d]+(?:[.,]\d+)*/gu;
  const isOurs = (word) => !/WWW|^[\da-f]{24,}$/.test(word);
  const LEAST_PADDING = 2;

  const faults = new Set();
  const describe = ({ parentElement: parent, data }) =>
    `"${data.trim().slice(0, 30)}" in ${parent.localName} of .${parent.closest("[class]")?.className}`;

  function* ancestors(node) {
    for (let parent = node.parentElement; parent; parent = parent.parentElement) {
      yield [parent, getComputedStyle(parent)];
    }
  }

  function rectangles(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0.5);
  }

  /** The middle of a line, since a font's own height is more than its letters cover. */
  const ink = ({ left, right, top, bottom, height }) => ({
    left,
    right,
    top: top + height / 4,
    bottom: bottom - height / 4,
  });

  const intersect = (one, other) => ({
    left: Math.max(one.left, other.left),
    right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top),
    bottom: Math.min(one.bottom, other.bottom),
  });

  const isShown = (node) =>
    node.parentElement.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    ![...ancestors(node)].some(([, style]) => style.clipPath === "inset(50%)");

  function checkWords(node) {
    if (node.parentElement.closest(MAY_BREAK) || rectangles(node).length < 2) return;
    for (const { 0: word, index } of node.data.matchAll(WORD)) {
      const tops = new Set(rectangles(node, index, index + word.length).map(({ top }) => top));
      if (tops.size > 1 && isOurs(word)) faults.add(`"${word}" is broken: ${describe(node)}`);
    }
  }

  /** Its box is the nearest ancestor that draws one, or clips. */
  function checkBox(node) {
    for (const [parent, style] of ancestors(node)) {
      const scrolls = /auto|scroll/.test(style.overflow);
      if (scrolls || style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") return;
      const hasBorder = style.borderRightWidth !== "0px";
      const isDrawn = hasBorder || style.backgroundColor !== "rgba(0, 0, 0, 0)";
      if (style.display !== "inline" && (isDrawn || style.overflow === "hidden")) {
        const box = parent.getBoundingClientRect();
        const margin = parent.matches(".button, .segmented > *") ? LEAST_PADDING : -1;
        const leaves = ({ left, right, top, bottom }) =>
          left < box.left + margin || right > box.right - margin || top < box.top || bottom > box.bottom;
        if (rectangles(node).map(ink).some(leaves)) faults.add(`${describe(node)} leaves its box`);
        return;
      }
      if (style.position === "fixed") return;
    }
  }

  /** What can be seen of each line, and its layer: a dialog or a pinned row may cover the page. */
  function linesOf(node) {
    let lines = rectangles(node).map(ink);
    for (const [parent, style] of ancestors(node)) {
      if (style.overflow !== "visible") {
        lines = lines.map((line) => intersect(line, parent.getBoundingClientRect()));
      }
      if (/fixed|sticky/.test(style.position)) return lines.map((line) => ({ node, line, layer: parent }));
    }
    return lines.map((line) => ({ node, line, layer: null }));
  }

  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!node.data.trim() || !isShown(node)) continue;
    checkWords(node);
    checkBox(node);
    lines.push(...linesOf(node));
  }
  lines.forEach((one, index) => {
    for (const other of lines.slice(index + 1)) {
      if (one.node === other.node || one.layer !== other.layer) continue;
      const { left, right, top, bottom } = intersect(one.line, other.line);
      if (right - left > 1 && bottom - top > 1) {
        faults.add(`${describe(one.node)} overlaps ${describe(other.node)}`);
      }
    }
  });
  return [...faults];
}
