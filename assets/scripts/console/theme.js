"use strict";

// Tells Flutter that the device wants a dark theme and reduced motion. Otherwise a white flash lights up a dim room
// while Flet loads, and on a slow device a tap's answer waits behind the frames of its ripple.
(() => {
  const { matchMedia } = window;
  const ALWAYS = /prefers-color-scheme: dark|prefers-reduced-motion: reduce/;
  window.matchMedia = (query) => matchMedia(ALWAYS.test(query) ? "all" : query);
})();
