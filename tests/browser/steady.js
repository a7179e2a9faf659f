// Put into every page under test, so that nothing in it depends on how fast the machine is.
{
  // The page's steady clock moves only with each press or key, or when a test moves it. So quick
  // pairs, tips and warnings begin and end at the same step in every run.
  const steady = { now: 1000, msToEachPress: 1000, reports: [] };
  performance.now = () => steady.now;
  for (const type of ["pointerdown", "keydown"]) {
    const stamp = (event) => {
      steady.now += steady.msToEachPress;
      Object.defineProperty(event, "timeStamp", { value: steady.now });
    };
    addEventListener(type, stamp, true);
  }

  steady.nextFrame = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  steady.until = async (isSo) => {
    for (let tries = 0; !isSo(); tries++) {
      if (tries === 12000) throw new Error(`Waited a minute for ${isSo}`);
      await new Promise((go) => setTimeout(go, 5));
    }
  };

  // A tap is saved, and the bars are brought up to date, only after its frame.
  const parse = JSON.parse;
  JSON.parse = (...given) => {
    const value = parse(...given);
    steady.isUnfinished = value?.is_unfinished ?? steady.isUnfinished;
    return value;
  };
  steady.saved = () => steady.until(() => !steady.isUnfinished);

  addEventListener("message", ({ data }) => steady.reports.push(data));

  // A closed dialog steps back in the history, and until that is done it can undo a navigation.
  const back = history.back.bind(history);
  history.back = () => {
    steady.isSteppingBack = true;
    back();
  };
  addEventListener("popstate", () => {
    steady.isSteppingBack = false;
  });

  /** The ticket of each kind of request that the Worker has yet to answer in full, and to show. */
  steady.awaited = new Map();
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.parts) this.addEventListener("message", noteAnswer);
    if (message.request) noteRequest(JSON.parse(message.request));
    post.call(this, message, ...rest);
  };

  function noteRequest({ kind, ticket }) {
    if (ticket === undefined) steady.awaited.delete(kind);
    else if (ticket) steady.awaited.set(kind, ticket);
  }

  function noteAnswer({ data }) {
    const { kind, ticket, more } = JSON.parse(data.answer ?? "{}");
    if (!more && steady.awaited.get(kind) === ticket) steady.awaited.delete(kind);
  }

  window.steady = steady;
}
