// Put into the page before it loads, to time it from the inside.
const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));
const nextFrame = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));

// At one a frame, the page would rightly take some taps for the second of a quick pair. So its
// clock, and each tap's stamp, gain a second with every tap.
let tapsMade = 0;
const realNow = performance.now.bind(performance);
performance.now = () => realNow() + 1000 * tapsMade;

/** @param {string} selector When something first matches it. */
const appearance = (selector) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve(realNow());
    });
    observer.observe(document, { subtree: true, attributes: true, childList: true });
  });

let mark = (/** @type {string} */ _name) => {};

/** From now on, marks each tap's stages for a trace. Python has ended when its scene is parsed. */
function markScenes() {
  const { parse } = JSON;
  mark = (name) => performance.mark(name);
  JSON.parse = (text) => {
    mark("scene");
    return parse(text);
  };
}

/**
 * Gives two times: until the tap is handled (Python, saving and the changes to the document), and
 * until the browser has also laid the page out.
 * @param {string} selector
 */
function timeTap(selector) {
  const target = find(selector);
  const pile = target.closest("[data-pile]");
  const { left, top } = (pile ?? target).getBoundingClientRect();
  const [x, y] = pile === target ? [0, 0] : [target.offsetLeft, target.offsetTop];
  const place = { bubbles: true, clientX: left + x + 12, clientY: top + y + 5 };
  const press = new PointerEvent(pile ? "pointerdown" : "click", place);
  Object.defineProperty(press, "timeStamp", { value: press.timeStamp + 1000 * ++tapsMade });
  mark("tap");
  const start = realNow();
  target.dispatchEvent(press);
  const handled = realNow() - start;
  mark("handled");
  document.body.getBoundingClientRect();
  mark("laid out");
  const laidOut = realNow() - start;
  target.dispatchEvent(new PointerEvent("pointerup", place));
  return [handled, laidOut];
}

/**
 * Taps each target in a frame of its own.
 * @param {string[]} selectors
 * @param {boolean} hurried Waits for no frame.
 */
async function timeTaps(selectors, hurried) {
  const times = [];
  for (const selector of selectors) {
    await (hurried ? new Promise((resume) => setTimeout(resume)) : nextFrame());
    times.push(timeTap(selector));
  }
  return times;
}

/**
 * @param {string[]} selectors
 * @param {number} pace The milliseconds after each tap.
 */
async function timePacedTaps(selectors, pace) {
  const times = [];
  for (const selector of selectors) {
    times.push(timeTap(selector));
    await new Promise((resume) => setTimeout(resume, pace));
  }
  return times;
}

/**
 * How long it is from pressing a button until each answer is on the screen.
 * @param {string} button
 * @param {string[]} answers
 */
async function timeAnswers(button, answers) {
  const [answered, start] = [Promise.all(answers.map(appearance)), realNow()];
  find(button).click();
  return (await answered).map((time) => time - start);
}

/** When the browser says that a card's rank first reached the screen. */
async function cardsOnScreen() {
  await appearance("[data-card] .rank");
  performance.mark("cards");
  for (const rank of document.querySelectorAll("[data-card] .rank")) {
    rank.setAttribute("elementtiming", "rank");
  }
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((shown) => resolve(shown.getEntries()[0].startTime));
    observer.observe({ type: "element", buffered: true });
  });
}

const ready = appearance("html[data-ready]");
const shown = cardsOnScreen();

/** Taps as soon as there are cards to see and the page is ready, and says when all that was. */
async function timeStart() {
  ready.then(() => performance.mark("ready"));
  const times = await Promise.all([shown, ready]);
  timeTap("[data-pile=stock]");
  performance.mark("played");
  return [...times, realNow()];
}

const start = location.search === "?tap" && !location.hash ? timeStart() : null;

/** @type {any[]} */
const interpreters = [];
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (target, given) =>
    interpreters[interpreters.push(Reflect.construct(target, given)) - 1],
});
const pythonBytes = () => interpreters[0].exports.memory.buffer.byteLength;

const probe = { ready, markScenes, pythonBytes, start, timeTaps, timePacedTaps, timeAnswers };
Object.assign(window, { probe });
