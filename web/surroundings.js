// What Python is told about the world outside it.
import { tableSize } from "./events.js";

/** Sent with the start event. An early table is shown only while all of this stays the same. */
export const surroundings = () => ({
  ...tableSize(),
  foreign_frame: isInAnotherSite(),
  apple: appleDevice(),
  languages: navigator.languages,
  query: location.search,
});

/** Every browser on iOS is Safari inside. An iPad calls itself a Mac, but takes touches. */
function appleDevice() {
  if (!navigator.vendor.startsWith("Apple") || !/Mac|iP/.test(navigator.platform)) return null;
  return { ios: navigator.maxTouchPoints > 1, installed: Object(navigator).standalone === true };
}

function isInAnotherSite() {
  try {
    return !parent.location.href;
  } catch {
    return true;
  }
}

/** Sent with every event. */
export function clocks() {
  const wall = new Date();
  const local = new Date(wall.getTime() - wall.getTimezoneOffset() * 60000);
  return {
    now: Math.round(performance.now()),
    moment: wall.getTime(),
    date: local.toISOString().slice(0, 10),
    zone: -wall.getTimezoneOffset(),
  };
}
