"use strict";

// Python's worker. It carries Flet's frames, as bytes, and the messages of moderator/tablet/channel.py.
const python = (() => {
  const handlers = new Map();
  const early = [];
  let post = (message) => early.push(message);
  let toFlutter;
  let markStarted;
  const started = new Promise((done) => (markStarted = done));

  function receiveFrame(bytes) {
    toFlutter(bytes);
    painting.received(bytes);
  }

  async function handle({ name, data, id }) {
    try {
      if (!handlers.has(name)) throw new Error(`The page has no handler for "${name}".`);
      const result = await handlers.get(name)(data);
      if (id) post({ id, data: result });
    } catch (error) {
      if (id) post({ id, error: String(error) });
      else console.error(error);
    }
  }

  // Flet's client calls these three. Its own would start Python only after Flutter, and not beside it.
  window.jsConnect = async (app, options, onFrame) => {
    toFlutter = onFrame;
    // Flet would turn a wheel meanwhile, unseen behind our loading page, and take a core from Python.
    painting.hold();
    await started;
    painting.release();
  };
  window.jsSend = async (app, bytes) => post(bytes);
  window.jsDisconnect = async () => {};
  handlers.set("python-started", markStarted);

  return {
    on: (name, handler) => void handlers.set(name, handler),
    tell: (name, data) => void post({ name, data }),
    start() {
      // An iPad calls itself a Mac, and only a page can count its fingers.
      const name = navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1 ? "iPad" : "";
      const worker = new Worker("assets/scripts/tablet/worker.js", { type: "module", name });
      worker.onmessage = ({ data }) => (data instanceof Uint8Array ? receiveFrame(data) : handle(data));
      worker.onerror = (event) => handle({ name: "python-failed", data: event.message });
      post = (message) => worker.postMessage(message);
      early.splice(0).forEach(post);
    },
  };
})();
