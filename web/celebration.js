// A win: copies of the cards spring from the foundations and wheel over the table.
import { find, make, reducedMotion } from "./dom.js";
import { face } from "./faces.js";

const stage = find("#celebration");
/** @type {Animation[]} */
const running = [];
let timer = 0;

/** @param {number} wait How long until the last card is home. */
export function celebrate(wait) {
  endCelebration();
  if (reducedMotion.matches) return;
  // The sheet is not laid out until it appears, so the last card sets off sooner.
  const shown = ["hidden", "visible"];
  const reveal = { opacity: [0, 1], scale: [0.85, 1], visibility: shown, contentVisibility: shown };
  running.push(
    find("#win").animate(reveal, {
      delay: wait,
      duration: 450,
      easing: "ease-out",
      fill: "backwards",
    }),
  );
  timer = setTimeout(launchCards, wait);
}

function launchCards() {
  const area = stage.getBoundingClientRect();
  const cards = [...document.querySelectorAll("#board :is([data-card], [data-finished])")];
  const homes = cards.map((card) => card.parentElement?.getBoundingClientRect() ?? area);
  const [centreX, centreY] = [area.width / 2, area.height / 2];
  cards.forEach((card, index) => {
    const home = homes[index];
    const copy = stage.appendChild(
      make(
        "div",
        "card",
        face(card.getAttribute("data-card") ?? card.getAttribute("data-finished") ?? ""),
      ),
    );
    const [radiusX, radiusY] = [centreX - home.height / 2, centreY - home.height / 2];
    /** @param {number} turns @param {number} reach */
    const onWheel = (turns, reach) => {
      const angle = 2 * Math.PI * (index / cards.length + turns);
      const x = centreX + reach * Math.min(radiusX, 1.5 * radiusY) * Math.sin(angle);
      const y = centreY - reach * radiusY * Math.cos(angle);
      return `translate(${x - home.width / 2}px,${y - home.height / 2}px) rotate(${angle}rad)`;
    };
    const start = `translate(${home.left - area.left}px,${home.top - area.top}px) rotate(0rad)`;
    const launch = 0.02 + (0.3 * (cards.length - index)) / cards.length;
    /** @type {Keyframe[]} */
    const frames = [
      { transform: start, opacity: 0 },
      { transform: start, opacity: 0, offset: launch - 0.01 },
      { transform: start, opacity: 1, offset: launch, easing: "ease-out" },
    ];
    for (let offset = launch + 0.08; offset < 0.9; offset += 0.02) {
      frames.push({ transform: onWheel(offset, 1), opacity: 1, offset });
    }
    frames.push({ transform: onWheel(1, 2.2), opacity: 0 });
    const flight = copy.animate(frames, 7000);
    flight.onfinish = () => copy.remove();
    running.push(flight);
  });
}

export function endCelebration() {
  clearTimeout(timer);
  for (const animation of running.splice(0)) animation.cancel();
  stage.replaceChildren();
}
