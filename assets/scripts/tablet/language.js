"use strict";

// The page's own words, from before Python starts: in the party's last language, or else the browser's.
// Like start.js it keeps to old syntax, as a browser that is too old must still be told so.
(function () {
  var KEPT = "language of " + location.pathname.replace(/[^/]*$/, "");
  var copies = JSON.parse(document.getElementById("languages").textContent);
  var wanted = Array.from(navigator.languages);

  function nearest(tag) {
    var kin = Object.keys(copies).filter(function (code) {
      return code.split("-")[0] === tag.split("-")[0].toLowerCase();
    });
    return kin.indexOf(tag) < 0 ? kin[0] : tag;
  }

  function follow(code) {
    if (copies[code]) reword(copies[code]);
    localStorage.setItem(KEPT, code);
  }

  try {
    if (localStorage.getItem(KEPT)) wanted.unshift(localStorage.getItem(KEPT));
  } catch (error) {
    // A browser that keeps nothing. start.js says so.
  }
  reword(copies[wanted.map(nearest).filter(Boolean)[0] || "en"]);
  orders.on("language", function (code) {
    follow(code);
    dispatchEvent(new Event("language-chosen"));
  });
  python.on("language", follow);
  python.on("languages", function () {
    return wanted;
  });
})();
