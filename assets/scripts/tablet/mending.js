"use strict";

// Replaces a version that cannot start with whichever other is published, even in the middle of a game.
// The service worker adds this, with a keeping.js of its own, to the page of any version that is kept. So it
// may rest on none of that page's scripts, and only on elements that every version has had.
(() => {
  const STARTING = `${keeping.NAME} starting`; // Found at the next opening only if a start took the tab down.
  const STALL_SECONDS = 30;
  const LIST_MS = 5000;
  const element = (id) => document.getElementById(id);
  const shown = (...ids) => ids.map(element).find((each) => each && !each.hidden);
  const failed = () => shown("failed", "unfit");
  const starting = () => !shown("home-screen", "other-tab", "not-allowed", "opening-progress") && shown("opening");
  const stuck = () => failed() || starting();
  const parsed = new Promise((done) => document.addEventListener("DOMContentLoaded", done));
  let mending;
  let seconds = 0;
  let hasFailed;

  async function replace() {
    await parsed;
    const other = await keeping.latestList(LIST_MS).catch(() => keeping.list("next"));
    const current = await keeping.list("current");
    if (!other || (other.version === current.version && (await keeping.has(current.app)))) return;
    const words = Object.assign(document.createElement("p"), { textContent: element("opening-words")?.dataset.fetching });
    const bar = document.createElement("progress");
    if (stuck()) stuck().append(words, bar);
    await keeping.download(other.app, (share) => (bar.value = share)).finally(() => [words, bar].forEach((each) => each.remove()));
    if (!stuck()) return; // It was only slow.
    await keeping.use(other);
    location.reload();
    await new Promise(() => {});
  }

  const mend = () => (mending ??= replace().catch(console.error).finally(() => (mending = undefined)));

  function noteStarting() {
    if (!document.hidden && !failed() && starting()) localStorage.setItem(STARTING, "yes");
    else localStorage.removeItem(STARTING);
  }

  // Python waits for this lock, in service-worker.js, or it would take the tab down again before the download ended.
  if (localStorage.getItem(STARTING)) navigator.locks.request(`${keeping.NAME} mending`, mend);
  parsed.then(noteStarting);
  document.addEventListener("visibilitychange", noteStarting);
  addEventListener("pagehide", () => localStorage.removeItem(STARTING));
  setInterval(() => {
    noteStarting();
    if (stuck() && (++seconds % STALL_SECONDS === 0 || (failed() && !hasFailed))) mend();
    hasFailed = failed();
  }, 1000);
})();
