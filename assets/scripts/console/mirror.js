"use strict";

// Lays the big screen's own page over a mirrored console, until a touch or a key brings the controls back.
// Its orders are "scene?PAGE", "controls?PAGE" and "off?PAGE". "window?PAGE" opens the page in a window of its own.
(() => {
  const DOUBLE_TAP_MS = 500;
  const TYPING_MS = 10000;
  document.body.insertAdjacentHTML(
    "beforeend",
    `<style>
      .mirrored video { opacity: 0; }
      #mirror { position: fixed; inset: 0; z-index: 1; background: inherit; visibility: hidden; }
      #mirror[data-showing="scene"] { visibility: visible; }
      #mirror[data-showing="leaving"] { visibility: visible; opacity: 0; }
      #mirror > * { position: absolute; inset: 0; width: 100%; height: 100%; border: 0; }
      #mirror button { background: none; touch-action: none; -webkit-tap-highlight-color: transparent; }
      #mirror span { position: absolute; right: 8px; top: 2px; color: #fffa; font: 13px system-ui, sans-serif; }
    </style>
    <div id="mirror"><button type="button" tabindex="-1"></button></div>`
  );
  const cover = document.getElementById("mirror");
  const button = cover.querySelector("button");
  button.appendChild(document.getElementById("mirror-hint")).hidden = false;
  let typedAt = -Infinity;
  let pressedBeneath; // The scene may come while a key is held, and that finger's lifting is no touch of it.
  let timer;

  function show(showing, page) {
    if (showing === "scene" && performance.now() - typedAt < TYPING_MS) return;
    clearTimeout(timer);
    cover.style.clipPath = "";
    cover.dataset.showing = showing;
    document.documentElement.classList.toggle("mirrored", showing !== "off");
    const frame = cover.querySelector("iframe");
    if (showing === "off") return frame?.remove();
    if (frame) return;
    const title = document.body.dataset.bigScreen;
    cover.prepend(Object.assign(document.createElement("iframe"), { src: page, title, tabIndex: -1, onload: clearTheHint }));
  }

  // The big screen's own notices share that corner.
  function clearTheHint({ target }) {
    target.contentDocument?.getElementById("controls")?.style.setProperty("top", "max(0.75rem, 20px)");
  }

  orders.on("mirror", (order) => {
    const [, showing, page] = /^(\w+)\?(.*)$/.exec(order);
    if (showing === "window") window.open(page, "big-screen", "popup,width=1280,height=720");
    else show(showing, page);
  });

  // On the click, when the finger has lifted. What is left under it for a moment takes the tail of a double tap.
  button.addEventListener("click", ({ clientX, clientY, detail }) => {
    if (cover.dataset.showing !== "scene" || (detail && pressedBeneath)) return;
    cover.dataset.showing = "leaving";
    cover.style.clipPath = `circle(40px at ${clientX}px ${clientY}px)`;
    timer = setTimeout(() => show("controls"), DOUBLE_TAP_MS);
  });
  // The focus stays where it was in the console.
  button.addEventListener("mousedown", (event) => event.preventDefault());

  addEventListener(
    "keydown",
    (event) => {
      if (!event.isTrusted || cover.dataset.showing !== "scene" || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      show("controls");
      for (const type of ["keydown", "keyup"]) document.body.dispatchEvent(new KeyboardEvent(type, { key: "F23", code: "F23" }));
    },
    true
  );
  addEventListener("input", () => (typedAt = performance.now()), true);
  addEventListener("pointerdown", () => (typedAt = -Infinity), true);
  addEventListener("pointerdown", ({ target }) => (pressedBeneath = !cover.contains(target)), true);
})();
