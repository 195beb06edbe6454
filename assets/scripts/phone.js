"use strict";

// Puts what the laptop sends on a guest's phone, and sends back the taps.
(() => {
  const PATIENCE = 5000;
  const READING_TIME = 4000;
  const GLANCE = 250; // Milliseconds. A finger that only scrolls past the card is gone sooner.
  const MOST_BYTES = 50e6;
  const [seat, rules, captions, refusal] = ["seat", "rules", "captions", "refusal"].map((id) =>
    document.getElementById(id)
  );
  const sentAs = new WeakMap(Array.from(seat.children, (part) => [part, part.outerHTML]));
  const noteChanges = guardAgainstSlips(seat);
  let sending = false;
  let movedOn = false; // The seat has changed since the last tap.
  let refusedAt = 0;
  let lapse;

  // A part that has not changed stays put, with its half-typed name or the finger that is on it.
  function showSeat(html) {
    const sent = document.createElement("div");
    sent.innerHTML = html;
    const before = Array.from(seat.children);
    const parts = Array.from(sent.children, (part) => {
      sentAs.set(part, part.outerHTML);
      return before.find((old) => sentAs.get(old) === part.outerHTML) || part;
    });
    before.filter((old) => !parts.includes(old)).forEach((old) => old.remove());
    parts.forEach((part, at) => seat.children[at] === part || seat.insertBefore(part, seat.children[at] || null));
    document.body.classList.toggle("parted", Boolean(seat.querySelector(".farewell")));
    gameClock.draw();
    noteChanges();
    if (parts.length === before.length && parts.every((part) => before.includes(part))) return;
    movedOn = true;
    retireRefusal();
  }

  // The newest is shown first, and whole. One that would cover most of the page lies beneath the seat instead.
  function fitCaptions() {
    const newest = captions.lastElementChild;
    const height = newest ? newest.offsetHeight + 2 * (newest.offsetTop + captions.clientTop) : 0;
    captions.style.minHeight = `${height}px`;
    captions.classList.toggle("long", height > innerHeight / 2);
    captions.scrollTop = 0;
  }

  function refuse(sentence) {
    refusal.textContent = sentence;
    refusal.hidden = !sentence;
    refusedAt = performance.now();
    retireRefusal();
  }

  // A refusal is about the seat as it was tapped. Once that has changed, it stays only long enough to be read.
  function retireRefusal() {
    clearTimeout(lapse);
    if (movedOn) lapse = setTimeout(() => (refusal.hidden = true), refusedAt + READING_TIME - performance.now());
  }

  async function send(command, value) {
    if (sending) return;
    sending = true;
    movedOn = false;
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), PATIENCE);
    try {
      const answer = await fetch("/join/" + command, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ value }),
        signal: giveUp.signal,
      });
      refuse(await answer.text());
    } catch (error) {
      refuse(document.getElementById("refusal").dataset.unanswered);
    }
    sending = false;
  }

  seat.addEventListener("click", (event) => {
    const button = event.target.closest("[data-tap]");
    if (button) send(button.dataset.tap, button.value);
  });

  // The input is outside the seat, which may be redrawn while the guest is choosing.
  const picture = document.getElementById("picture");
  seat.addEventListener("click", (event) => event.target.closest("[data-choose]") && picture.click());
  picture.addEventListener("change", async () => {
    const [file] = picture.files;
    movedOn = false;
    try {
      if (file.size > MOST_BYTES) refuse(document.getElementById("refusal").dataset.large);
      else await send("portrait", await portraitOf(file));
    } catch (error) {
      if (file) refuse(document.getElementById("refusal").dataset.damaged);
    }
    picture.value = "";
  });

  addEventListener("pointerdown", () => refuse(""));
  seat.addEventListener("submit", (event) => {
    event.preventDefault();
    send("ask", event.target.elements.name.value);
  });

  // The console names whoever has yet to see their cards. If this is lost, the next peek tells it.
  function reportPeek() {
    const body = JSON.stringify({ value: seat.querySelector("[data-hand]")?.dataset.hand ?? "" });
    fetch("/join/peek", { method: "POST", headers: { "Content-Type": "application/json" }, body }).catch(() => {});
  }
  // Between them, the folded choices name the whole hand.
  seat.addEventListener("toggle", (event) => event.target.matches(".folded[open]") && reportPeek(), true);

  function peek(event) {
    const card = event.target.closest("#peek:not(.held)");
    if (!card || (event.key && event.key !== " " && event.key !== "Enter")) return;
    card.classList.add("held");
    setTimeout(() => card.matches("#seat .held") && reportPeek(), GLANCE);
  }
  const hide = () => seat.querySelectorAll(".held").forEach((card) => card.classList.remove("held"));
  ["pointerdown", "keydown"].forEach((name) => seat.addEventListener(name, peek));
  ["pointerup", "pointercancel", "keyup", "blur", "visibilitychange"].forEach((name) => addEventListener(name, hide));
  // A long press would otherwise open the browser's menu, and the finger's lifting would be lost.
  seat.addEventListener("contextmenu", (event) => event.target.closest("#peek") && event.preventDefault());

  fitCaptions();
  addEventListener("resize", fitCaptions);
  document.fonts.addEventListener("loadingdone", fitCaptions);
  gameClock.set(document.body.dataset.clock);
  link("/join/events", {
    seat: showSeat,
    captions(html) {
      captions.innerHTML = html;
      fitCaptions();
    },
    rules: (html) => (rules.innerHTML = html),
    clock: gameClock.set,
  });
})();
