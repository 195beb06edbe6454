"use strict";

// Spares Flutter the frames that would only delay what the host is waiting for. It would paint a tap's press
// and its release, and on a slow device the answer would wait behind both. It would also paint the whole
// console again for each picture that the camera takes, though nothing has changed.
// Without this file, the `redraw` benchmark takes about twice as long with a laptop.
const painting = (() => {
  const PRESS_MS = 150; // A finger that stays down for longer is shown its press after all.
  const ANSWER_MS = 200;
  const REST_MS = 500; // What changes with neither a patch nor a finger, such as a decoded portrait, waits so long.
  const SLOP = 18; // Pixels. Flutter takes a finger that has moved further to be scrolling.
  const SETTLING_FRAMES = 2; // A change may take a second frame to settle.
  const PATCH = 2;
  const requestFrame = window.requestAnimationFrame.bind(window);
  const held = [];
  let holding = false;
  let timer;
  let down;
  let resting;
  let owed = 0; // Frames that must be painted before the next rest.
  let drawing = false;
  let lastFrame;

  window.requestAnimationFrame = (draw) => {
    if (drawing) owed = Math.max(owed, 1); // Something is moving.
    return requestFrame((time) => (holding || resting ? held.push(draw) : paint(draw, time)));
  };

  function paint(draw, time) {
    if (time !== lastFrame) owed = Math.max(0, owed - 1);
    lastFrame = time;
    drawing = true;
    try {
      draw(time);
    } finally {
      drawing = false;
    }
  }

  function rest() {
    if (!owed) resting ||= setTimeout(wake, REST_MS, 1);
  }

  function wake(frames) {
    owed = Math.max(owed, frames);
    resting = clearTimeout(resting);
    if (!holding) release();
  }

  function hold(milliseconds) {
    holding = true;
    clearTimeout(timer);
    if (milliseconds) timer = setTimeout(release, milliseconds);
  }

  function release() {
    holding = false;
    held.splice(0).forEach((draw) => requestAnimationFrame(draw));
  }

  // One of Flet's messages: a zero byte, then msgpack for [action, body].
  function received(bytes) {
    if (bytes[2] !== PATCH) return;
    wake(SETTLING_FRAMES);
    // The short patches that come first only add services.
    if (bytes.length > 100) dispatchEvent(new Event("screen-sent"));
  }

  function pressed(event) {
    down = event;
    hold(PRESS_MS);
  }

  function moved({ clientX, clientY }) {
    if (!down || Math.hypot(clientX - down.clientX, clientY - down.clientY) <= SLOP) return;
    down = null;
    release();
  }

  function lifted() {
    if (down) hold(ANSWER_MS);
    down = null;
  }

  addEventListener("pointerdown", pressed, true);
  addEventListener("pointermove", moved, true);
  addEventListener("pointerup", lifted, true);
  addEventListener("screen-sent", release);
  for (const change of ["pointerdown", "pointermove", "pointerup", "wheel", "keydown", "resize"]) {
    addEventListener(change, () => wake(SETTLING_FRAMES), { capture: true, passive: true });
  }
  return { hold, release, rest, received };
})();
