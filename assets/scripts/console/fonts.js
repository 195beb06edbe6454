"use strict";

// Fetches each fallback font once. Flutter asks for a large one slice by slice, so it is given all of it for the
// first slice, and an empty font for the rest. This also tells opening.js when our own typeface is asked for.
(() => {
  const { fetch } = window;
  const fetched = new Set();
  window.fetch = (url, ...options) => {
    const family = /assets\/fonts\/(noto\w+)\//.exec(url)?.[1].replace(/sans(sc|tc|hk|jp|kr)$/, "sanssc");
    if (!family) {
      const answer = fetch(url, ...options);
      if (/display\.woff2$/.test(url)) dispatchEvent(new CustomEvent("typeface-asked", { detail: answer }));
      return answer;
    }
    const name = fetched.has(family) ? "none" : family;
    fetched.add(family);
    return fetch(`assets/fonts/${name}/whole/font`);
  };
})();
