"use strict";

// Passes words between Python and this browser's big screens. screen-link.js is their end.
(() => {
  const screens = new BroadcastChannel(`big screens of ${new URL(".", location).pathname}`);
  screens.onmessage = ({ data }) => data.from && python.tell("screen", data);
  python.on("screen", (data) => screens.postMessage(data));
})();
