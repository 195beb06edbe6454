"use strict";

// In place of link.js: listens to the console in this browser. It is sent the public view, and can ask for nothing.
function link(address, handlers) {
  const SILENCE = 4000;
  const RETRY = 1000;
  const host = new BroadcastChannel(`big screens of ${new URL(".", location).pathname}`);
  const me = String(Math.random());
  const notice = document.getElementById("cut-off");
  const say = (word) => host.postMessage({ from: me, is: word });
  let timer;

  function callIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      notice.hidden = false;
      say("here");
      callIn(RETRY);
    }, delay);
  }

  host.onmessage = ({ data }) => {
    if (data.to !== me) return;
    notice.hidden = true;
    callIn(SILENCE);
    say("here");
    for (const [name, part] of Object.entries(data.news)) handlers[name]?.(part);
  };
  addEventListener("pagehide", () => say("gone"));
  say("here");
  callIn(SILENCE);
  // It uses none of the browser's connections, so there is nothing to let go of.
  return { rest() {}, resume() {} };
}
