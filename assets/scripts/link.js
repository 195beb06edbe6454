"use strict";

// Listens to the laptop for ever. `handlers` has a function for each event's name, and #cut-off shows while the link is down.
function link(address, handlers) {
  // The laptop speaks every second. A link can die without an error, so silence counts as one.
  const SILENCE = 2500;
  const RETRY = 500;
  const notice = document.getElementById("cut-off");
  let source;
  let timer;

  function after(delay, action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function drop() {
    source.close();
    notice.hidden = false;
  }

  function reopen() {
    drop();
    open();
  }

  function open() {
    source = new EventSource(address);
    // The browser's own retry is slower, and stops for good at the first HTTP error.
    source.onerror = () => {
      drop();
      after(RETRY, open);
    };
    Object.keys(handlers).forEach((name) => {
      source.addEventListener(name, (event) => {
        notice.hidden = true;
        after(SILENCE, reopen);
        handlers[name](event.data);
      });
    });
    after(SILENCE, reopen);
  }

  open();
}
