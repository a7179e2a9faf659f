// Put into a page before it loads, to time it from the inside. It suits any page, not only ours.

/** @returns {Promise<number>} When the next frame has been laid out and painted. */
const endOfFrame = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(null);
    }),
  );

/** @type {(isSo: () => unknown) => Promise<number>} When a change to the document makes it so. */
const change = (isSo) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isSo()) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { subtree: true, attributes: true, childList: true });
  });

/** @param {string} selector */
const appearance = (selector) => change(() => document.querySelector(selector));

/** @type {Promise<number>[]} From each touch to the end of the first frame that answers it. */
const taps = [];
addEventListener(
  "pointerdown",
  ({ timeStamp }) => {
    const answered = change(() => true).then(endOfFrame);
    taps.push(answered.then((end) => end - timeStamp));
  },
  true,
);

/**
 * Where to touch an element once it has come to rest: near its top, as a covered card needs.
 * @param {string} selector
 */
function pointOf(selector) {
  const target = /** @type {HTMLElement} */ (document.querySelector(selector));
  const { left, top } = (target.offsetParent ?? document.body).getBoundingClientRect();
  return [left + target.offsetLeft + 12, top + target.offsetTop + 5];
}

/**
 * When a match first reached the screen. A browser says that only of text, so a dot goes with it.
 * @param {string} selector
 * @returns {Promise<number>}
 */
async function onScreen(selector) {
  await appearance(selector);
  const dot = Object.assign(document.createElement("p"), { textContent: "." });
  dot.style.cssText = "position:fixed;top:0;left:0";
  dot.setAttribute("elementtiming", "dot");
  document.documentElement.append(dot);
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((shown) => resolve(shown.getEntries()[0].startTime));
    observer.observe({ type: "element", buffered: true });
  });
}

/**
 * By the clock of the outermost page, for a game in a frame. No page is ready before it is seen.
 * @param {string} cards
 * @param {string} ready
 */
async function timeStart(cards, ready) {
  const [seen, answering] = await Promise.all([onScreen(cards), appearance(ready)]);
  const head = performance.timeOrigin - Number(top?.performance.timeOrigin);
  Object(top).probe.started([head + seen, head + Math.max(seen, answering)]);
}

/**
 * How long it is from pressing a button until each answer is on the screen.
 * @param {string} button
 * @param {string[]} answers
 */
async function timeAnswers(button, answers) {
  const [answered, start] = [Promise.all(answers.map(appearance)), performance.now()];
  /** @type {HTMLElement} */ (document.querySelector(button)).click();
  return (await answered).map((time) => time - start);
}

/** @type {any[]} */
const instances = [];
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (target, given) => instances[instances.push(Reflect.construct(target, given)) - 1],
});
const pythonBytes = () => instances.at(-1).exports.memory.buffer.byteLength;

const probe = { taps, pointOf, timeStart, timeAnswers, pythonBytes };
const start = new Promise((started) => Object.assign(probe, { started }));
Object.assign(window, { probe: Object.assign(probe, { start }) });
