// Gives the browser's own bars, and a host page, the root's colour: that of the table's edge.

export function followTableColour() {
  const root = document.documentElement;
  const tag = document.querySelector("meta[name=theme-color]");
  // Reading a style any sooner would hold up the frame.
  const match = () =>
    requestAnimationFrame(() =>
      tag?.setAttribute("content", inHex(getComputedStyle(root).backgroundColor)),
    );
  new MutationObserver(match).observe(root, { attributes: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", match);
  match();
}

/** @param {string} rgb */
function inHex(rgb) {
  const channels = (rgb.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}
