"use strict";

// Undoes the browser's Back at once, which would otherwise leave the console.
(() => {
  if (performance.getEntriesByType("navigation")[0].type === "navigate") history.pushState(null, "");
  addEventListener("popstate", (event) => {
    event.stopImmediatePropagation();
    history.forward();
  });
})();
