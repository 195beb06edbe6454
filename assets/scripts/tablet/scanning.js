"use strict";

// Passes Python's pictures to two workers, each started by its first, so that no pixel work holds up the page.
// One reads printed codes, and need not wait for the other, which reads an ordinary pack.
for (const [name, folder] of Object.entries({ scan: "scanning", indices: "indices" })) {
  const waiting = new Set();
  let worker;

  const fail = (why) => {
    worker?.terminate();
    worker = null;
    for (const reject of waiting) reject(new Error(why));
    waiting.clear();
  };

  python.on(`${name}-afresh`, () => fail("The worker was stopped.")); // not translated
  python.on(name, (job) => {
    worker ??= new Worker(`assets/scripts/tablet/${folder}/worker.js`);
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
}
