"use strict";

// Keeps the screen awake, and offers full screen.
(() => {
  const maySleep = document.getElementById("may-sleep");
  const button = document.getElementById("full-screen");

  // The browser lets go of the lock whenever the page is hidden.
  function stayAwake() {
    if (document.hidden) return;
    navigator.wakeLock.request("screen").then(
      () => (maySleep.hidden = true),
      () => (maySleep.hidden = false)
    );
  }

  function offerFullScreen() {
    button.hidden = !document.fullscreenEnabled || Boolean(document.fullscreenElement);
  }

  // Plain HTTP has no wake lock, except on the laptop itself.
  if (navigator.wakeLock) {
    stayAwake();
    document.addEventListener("visibilitychange", stayAwake);
  } else {
    maySleep.hidden = false;
  }

  offerFullScreen();
  document.addEventListener("fullscreenchange", offerFullScreen);
  button.addEventListener("click", () => document.documentElement.requestFullscreen());
})();
