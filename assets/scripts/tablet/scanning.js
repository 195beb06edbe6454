"use strict";

// Passes Python's pictures to a worker, which is started by the first, so that no pixel work holds up the page.
(() => {
  const waiting = new Set();
  let worker;

  function fail(why) {
    worker?.terminate();
    worker = null;
    for (const reject of waiting) reject(new Error(why));
    waiting.clear();
  }

  python.on("scan-afresh", () => fail("The worker was stopped.")); // not translated
  python.on("scan", (job) => {
    worker ??= new Worker("assets/scripts/tablet/scanning/worker.js");
    worker.onerror = (event) => fail(event.message);
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(job, [port2]);
    return new Promise((resolve, reject) => {
      waiting.add(reject);
      port1.onmessage = ({ data }) => {
        port1.close();
        if (data.error) return fail(data.error);
        waiting.delete(reject);
        resolve(data);
      };
    });
  });
})();
