"use strict";

// Keeps the screen awake. #may-sleep, if the page has one, shows while it cannot.
(() => {
  const maySleep = document.getElementById("may-sleep") || {};
  let lock;

  // Before iPadOS 18.4, an app on the Home Screen is granted a lock that does nothing. Flutter must hear no too.
  const safari = parseFloat(navigator.userAgent.split("Version/")[1]);
  if (navigator.wakeLock && navigator.standalone && !(safari >= 18.4)) {
    WakeLock.prototype.request = () => Promise.reject(new DOMException("", "NotAllowedError"));
  }
  // A mirrored console holds the lock for the big screen inside it, and its status strip tells the host.
  if (window.frameElement) return;

  async function stayAwake() {
    if (document.hidden || (lock && !lock.released)) return;
    // Plain HTTP has no wake lock, except on the laptop itself.
    lock = navigator.wakeLock && (await navigator.wakeLock.request("screen").catch(() => null));
    maySleep.hidden = Boolean(lock);
  }

  stayAwake();
  // The browser lets go of the lock whenever the page is hidden, and Safari grants the first only in a tap.
  for (const name of ["visibilitychange", "pointerup", "click", "keydown"]) addEventListener(name, stayAwake, true);
})();
