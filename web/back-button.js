// An open dialog has an entry in the browser's history, so that Back closes it.

let isOpen = false;
let isSteppingBack = false;

const hasEntry = () => history.state?.dialog === true;

/** A frame shares its history with the page around it, and another site's is left alone. */
function ownsHistory() {
  try {
    return Boolean(top?.location.href);
  } catch {
    return false;
  }
}

/** @param {boolean} open */
export function noteDialog(open) {
  if (open === isOpen) return;
  isOpen = open;
  matchHistory();
}

/** @param {() => void} close */
export function listenToBack(close) {
  addEventListener("popstate", () => {
    const isThePlayers = !isSteppingBack;
    isSteppingBack = false;
    if (location.hash) return; // A link has arrived.
    if (isThePlayers && isOpen && !hasEntry()) close();
    else matchHistory();
  });
}

function matchHistory() {
  if (isSteppingBack || isOpen === hasEntry() || !ownsHistory()) return;
  if (!isOpen) {
    isSteppingBack = true;
    history.back();
    return;
  }
  try {
    history.pushState({ dialog: true }, "");
  } catch {
    // Safari limits how often; this dialog then closes by its button alone.
  }
}
