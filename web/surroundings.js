// What Python is told about the world outside it.
import { tableSize } from "./events.js";

/** Sent with the start event. An early table is shown only while all of this stays the same. */
export const surroundings = () => ({
  ...tableSize(),
  foreign_frame: isInAnotherSite(),
  ios: "standalone" in navigator,
  languages: navigator.languages,
  query: location.search,
});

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
