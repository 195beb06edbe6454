"use strict";

// Asks the laptop again and again, and loads its page as soon as the answer is another.
(() => {
  const shown = document.querySelector("main").dataset.state;

  function ask() {
    fetch(location.pathname, { cache: "no-store" })
      .then((answer) => answer.ok && answer.headers.get("door-state") !== shown && location.replace(location.pathname))
      .catch(() => {});
  }

  document.getElementById("no-cookies").hidden = navigator.cookieEnabled;
  if (navigator.cookieEnabled) setInterval(ask, 1500);
})();
