/**
 * Put into the page before it loads. Its Worker then takes so many times as long over each turn.
 * @param {number} rate
 * @param {boolean} worksAhead If not, the Worker never gets the requests to work ahead.
 */
(rate, worksAhead) => {
  /** Runs first in the Worker. What a turn posts is held back until the turn is over. */
  const slowDown = (/** @type {number} */ times) => {
    const post = self.postMessage.bind(self);
    /** @type {unknown[]} */
    let held = [];
    let isInTurn = false;
    self.postMessage = (message) => (isInTurn ? void held.push(message) : post(message));
    Object.defineProperty(MessagePort.prototype, "onmessage", {
      set(turn) {
        this.addEventListener("message", async () => {
          while (Object(self).isResting) await new Promise((resume) => setTimeout(resume, 100));
          const begun = performance.now();
          isInTurn = true;
          turn();
          const end = begun + times * (performance.now() - begun);
          while (performance.now() < end);
          isInTurn = false;
          for (const message of held) post(message);
          held = [];
        });
        this.start();
      },
    });
  };
  window.Blob = new Proxy(Blob, {
    construct: (target, [parts, options]) => {
      const isScript = options?.type?.startsWith("text/javascript");
      return new target(isScript ? [`(${slowDown})(${rate});`, ...parts] : parts, options);
    },
  });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (/** @type {any} */ message) {
    if (worksAhead || !message.request?.includes('ahead"')) postMessage.call(this, message);
  };
};
