"use strict";

// Listens to the laptop for ever. `handlers` has a function for each event's name.
// #cut-off shows while the link is down. Returns the calls that let go of it for a while, and take it up again.
function link(address, handlers) {
  // The laptop speaks every second. A link can die without an error, so silence counts as one.
  const SILENCE = 2500;
  const RETRY = 500;
  // Tries overlap, as each may draw one of the browser's idle connections, which died with the link.
  const TRIES_AT_ONCE = 4;
  const notice = document.getElementById("cut-off");
  let sources = [];
  let timer;

  function retryIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      open();
      cutOff();
    }, delay);
  }

  function cutOff() {
    notice.hidden = false;
    retryIn(RETRY);
  }

  function heardFrom(source) {
    sources.filter((other) => other !== source).forEach((other) => other.close());
    sources = [source];
    notice.hidden = true;
    retryIn(SILENCE);
  }

  // The page that then loads has the number by which this device can be let in again.
  function leaveIfShutOut() {
    fetch(address, { method: "HEAD" })
      .then((answer) => answer.status === 403 && location.replace(location.pathname))
      .catch(() => {});
  }

  function open() {
    if (sources.length === TRIES_AT_ONCE) sources.shift().close();
    const source = new EventSource(address);
    sources.push(source);
    // The browser's own retry is slower, and stops for good at the first HTTP error.
    source.onerror = () => {
      if (source.readyState === EventSource.CLOSED) leaveIfShutOut();
      source.close();
      cutOff();
    };
    Object.keys(handlers).forEach((name) => {
      source.addEventListener(name, (event) => {
        heardFrom(source);
        handlers[name](event.data);
      });
    });
  }

  function rest() {
    sources.splice(0).forEach((source) => source.close());
    retryIn(SILENCE);
  }

  function resume() {
    if (sources.length) return;
    open();
    retryIn(SILENCE);
  }

  resume();
  return { rest, resume };
}
