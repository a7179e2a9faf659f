// Keeps the browser's own bars, and a host page, the colour of the table's edge.

export function followTableColour() {
  const root = document.documentElement;
  const tag = document.querySelector("meta[name=theme-color]");
  // Reading a style any sooner would hold up the frame.
  const match = () =>
    requestAnimationFrame(() =>
      tag?.setAttribute("content", getComputedStyle(root).getPropertyValue("--felt-edge").trim()),
    );
  new MutationObserver(match).observe(root, { attributes: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", match);
  match();
}
