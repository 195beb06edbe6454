"use strict";

// The demo lasts for one load of the page, so that no host can come back to a party that saves nothing.
// moderator/tablet/demo.py is the other end.
(() => {
  const WANTED = "grand-emperor demo";
  python.on("demo-wanted", () => {
    const wanted = JSON.parse(sessionStorage.getItem(WANTED)) ?? { demo: false, mirrored: false };
    sessionStorage.removeItem(WANTED);
    return wanted;
  });
  python.on("demo-switch", (wanted) => {
    sessionStorage.setItem(WANTED, JSON.stringify(wanted));
    location.reload();
  });
})();
