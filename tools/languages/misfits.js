// Evaluated in the page: gives each text that is cut off, leaves its box, lies on another, or
// has a word that is broken for want of room.
() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const boxes = "button, .button, li, td, th, h2, .figures > div, #hud, #aid, #notice, #win, .body";
  const unchecked = ".unseen-text, #board, #celebration, #aid li, .sample, select, textarea";
  const faults = new Set();
  const lines = [];
  const isOutside = (inner, outer, sidewaysOnly) =>
    inner.left < outer.left - 1 ||
    inner.right > outer.right + 1 ||
    (!sidewaysOnly && (inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1));
  // Less its leading, which differs from font to font.
  const inked = ({ left, right, top, bottom, height }) => ({
    left,
    right,
    top: top + height / 4,
    bottom: bottom - height / 4,
  });

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, parent] = [texts.currentNode, texts.currentNode.parentElement];
    if (parent.closest(unchecked)) continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    for (const line of [...range.getClientRects()].filter(({ width }) => width).map(inked)) {
      for (let box = parent.closest(boxes); box; box = box.parentElement.closest(boxes)) {
        const scrolls = box.matches(".body, #win");
        const standsBeside = box.id === "hud" && parent.closest("[data-look~=sideways] .mode");
        if (standsBeside) continue;
        if (isOutside(line, box.getBoundingClientRect(), scrolls)) faults.add(text.data);
      }
      if (!parent.closest("#notice, #win, .onward, header")) lines.push({ ...line, text });
    }
    for (const word of text.data.matchAll(/[\p{Ll}\p{Lu}]+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const [first, ...others] = [...range.getClientRects()].filter(({ width }) => width);
      if (others.some(({ top }) => top > first.top + first.height / 2)) faults.add(text.data);
    }
  }
  for (const one of lines) {
    for (const other of lines) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (one.text !== other.text && across > 1 && down > 1) faults.add(one.text.data);
    }
  }
  return [...faults];
};
