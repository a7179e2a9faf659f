// The page's dealings with the browser around it: its address, and the clipboard.

export function linkedFragment() {
  const fragment = location.hash.slice(1);
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** The link's fragment, which is then dropped from the address so that a reload resumes. */
export function takeFragment() {
  const fragment = linkedFragment();
  try {
    if (fragment) history.replaceState(null, "", location.href.split("#")[0]);
  } catch {
    // A sandboxed frame may not; Python also knows the link that opened the saved game.
  }
  return fragment;
}

/** Where a copied link should lead: to the page around this one, if it is of the same site. */
export function address() {
  try {
    return parent.location.href.split("#")[0];
  } catch {
    return location.href.split("#")[0];
  }
}

/**
 * Plain HTTP has no clipboard API, so there the link is copied from its text box.
 * @param {string} text
 */
export async function copy(text) {
  const box = /** @type {HTMLInputElement | null} */ (document.querySelector("[data-copied]"));
  box?.select();
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (!box?.isConnected) return false;
    box.select(); // The browser may have asked the player first, and the selection moved.
    if (document.execCommand("copy")) return true;
    // It is left for the player to copy. The dialog's note, which takes room, is painted first.
    requestAnimationFrame(() => box.scrollIntoView({ block: "nearest" }));
    return false;
  }
}

/**
 * By the system's share sheet where there is one, and otherwise by the clipboard.
 * @param {string} text
 * @returns {Promise<boolean | null>} Whether it was copied; null if the sheet has answered.
 */
export async function share(text) {
  try {
    await navigator.share({ text });
    return null;
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === "AbortError";
    return wasDismissed ? null : copy(text);
  }
}
