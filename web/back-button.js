// Each layer over the deal, such as a dialog, has an entry in the browser's history, so that Back
// takes it off. One entry that was put back each time would not do: Chrome's Back skips those.

let layers = 0;
let isSteppingBack = false;

const entries = () => Number(history.state?.layers ?? 0);

/** A frame shares its history with the page around it, and another site's is left alone. */
function ownsHistory() {
  try {
    return Boolean(top?.location.href);
  } catch {
    return false;
  }
}

/** @param {number} count */
export function noteLayers(count) {
  if (count === layers) return;
  layers = count;
  matchHistory();
}

/** @param {() => void} goBack */
export function listenToBack(goBack) {
  addEventListener("popstate", () => {
    const isThePlayers = !isSteppingBack;
    isSteppingBack = false;
    if (location.hash) return; // A link has arrived.
    if (isThePlayers && entries() < layers) goBack();
    matchHistory();
  });
}

function matchHistory() {
  if (isSteppingBack || entries() === layers || !ownsHistory()) return;
  if (entries() > layers) {
    isSteppingBack = true;
    history.back();
    return;
  }
  try {
    for (let layer = entries() + 1; layer <= layers; layer++) {
      history.pushState({ layers: layer }, "");
    }
  } catch {
    // Safari limits how often; this layer then closes by its button alone.
  }
}
