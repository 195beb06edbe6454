"use strict";

// Puts what the laptop sends on the big screen.
(() => {
  // How long a caption keeps its place when another follows it.
  const READING_TIME = 7000;
  // For each letter of a long caption's page: about the pace of the voice.
  const LETTER_TIME = 60;
  const [stage, captionBar, captions, ceremony] = ["stage", "caption-bar", "captions", "ceremony"].map((id) =>
    document.getElementById(id)
  );
  const keyed = () => Array.from(stage.querySelectorAll("[data-key]"));
  const fitAll = () => fit(document.body);

  // An exhibit has the captions' room too, and so has the lobby until something is said.
  function makeWay() {
    captionBar.classList.toggle("covered", Boolean(stage.querySelector(".interval")));
    document.body.classList.toggle("parted", Boolean(stage.querySelector(".farewell")));
    const exhibit = Boolean(stage.querySelector(".exhibit"));
    const silent = Boolean(stage.querySelector(".lobby")) && !captions.children.length;
    if (captionBar.hidden === exhibit && captionBar.classList.contains("silent") === silent) return;
    captionBar.hidden = exhibit;
    captionBar.classList.toggle("silent", silent);
    fitAll();
  }

  function showStage(html) {
    const known = new Set(keyed().map((element) => element.dataset.key));
    stage.innerHTML = html;
    makeWay();
    gameClock.draw();
    fit(stage);
    keyed().forEach((element) => element.classList.toggle("arrived", !known.has(element.dataset.key)));
  }

  function showCaptions(html) {
    const sent = document.createElement("div");
    sent.innerHTML = html;
    // A caption keeps its number from beat to beat, while its words change.
    const grows = (old, next) => old.dataset.number === next.dataset.number;
    const before = Array.from(captions.children);
    const now = Array.from(sent.children);
    before.filter((old) => !now.some((next) => grows(old, next))).forEach((old) => old.remove());
    for (const next of now) {
      const old = before.find((each) => grows(each, next));
      if (old) extend(old, next);
      else proclaim(captions.appendChild(next));
    }
    makeWay();
    fit(captionBar);
  }

  function extend(caption, next) {
    if (caption.textContent === next.textContent) return;
    const [had, has] = [caption, next].map((each) => Array.from(each.querySelector(".pages").children));
    const changed = has.findIndex((page, at) => page.textContent !== had[at]?.textContent);
    caption.querySelector(".pages").replaceWith(next.querySelector(".pages"));
    if (caption.dataset.kind !== next.dataset.kind) {
      caption.dataset.kind = next.dataset.kind;
      flourish(caption);
    }
    turnPages(caption, Math.max(0, changed));
  }

  // Only forwards: the last page stays.
  function turnPages(caption, at = 0) {
    const holder = caption.querySelector(".pages");
    const pages = Array.from(holder.children);
    if (pages.length < 2) return;
    pages.forEach((page, number) => page.classList.toggle("turned", number !== at));
    if (at + 1 === pages.length) return;
    const turn = () => holder.isConnected && turnPages(caption, at + 1);
    setTimeout(turn, pages[at].textContent.length * LETTER_TIME + 1000);
  }

  function flourish(caption) {
    const glow = document.createElement("div");
    glow.dataset.kind = caption.dataset.kind;
    ceremony.appendChild(glow);
    setTimeout(() => glow.remove(), READING_TIME);
  }

  function proclaim(caption) {
    flourish(caption);
    caption.classList.add("new");
    turnPages(caption);
    setTimeout(() => {
      caption.classList.remove("new");
      fit(captionBar);
    }, READING_TIME);
  }

  gameClock.set(document.body.dataset.clock);
  Array.from(captions.children).forEach((caption) => turnPages(caption));
  makeWay();
  fitAll();
  addEventListener("resize", fitAll);
  document.fonts.addEventListener("loadingdone", fitAll);

  // A hidden tab lets go of its link, unless it is the one that was seen last.
  let seenAt = Date.now();
  const tellTabs = amongTabs("picture", () => (document.hidden ? seenAt : Infinity), () => laptop.rest());
  const laptop = link("/screen/events", {
    words: reword,
    stage: showStage,
    captions: showCaptions,
    clock(reading) {
      gameClock.set(reading);
      tellTabs();
    },
  });
  document.addEventListener("visibilitychange", () => {
    seenAt = Date.now();
    if (!document.hidden) laptop.resume();
  });
})();
