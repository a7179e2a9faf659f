// The files that the build has packed into the page, after its script. Each is in a template,
// whose text a browser reads about twice as fast as a script's. Play begins before all are there.

/** Its message is the part's name. */
export class NotArrived extends Error {}

/** @param {string} name */
const template = (name) => document.getElementById(`${name}-part`);
/** @param {string} name */
const hasArrived = (name) => Boolean(template(name)?.nextSibling);

/** @param {string} name */
export function packed(name) {
  if (!hasArrived(name)) throw new NotArrived(name);
  return /** @type {HTMLTemplateElement} */ (template(name)).content.textContent ?? "";
}

/**
 * @param {string} name
 * @returns {Promise<void>} It fails if the page ends without that part.
 */
export function arrival(name) {
  return new Promise((resolve, reject) => {
    const observer = new MutationObserver(check);
    function check() {
      if (!hasArrived(name) && document.readyState === "loading") return;
      observer.disconnect();
      if (hasArrived(name)) resolve();
      else reject(new NotArrived(name));
    }
    observer.observe(document.body, { childList: true });
    addEventListener("DOMContentLoaded", check);
    check();
  });
}

/** Every part, by its name. */
export function allParts() {
  const names = [...document.querySelectorAll("template")].map(({ id }) => id.replace("-part", ""));
  return Object.fromEntries(names.map((name) => [name, packed(name)]));
}
