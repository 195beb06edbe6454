"use strict";

// Opens the app again by itself. Every move is saved, so a fresh start costs only its seconds.
const reopening = (() => {
  const TIMES = `grand-emperor crashes ${new URL(".", location.href).pathname}`;
  const TAP_LOST = `${TIMES} during a tap`;
  const RECENT_MS = 180000;
  const MOST = 2;
  let leaving;

  // Returns only if it gives up, because the app has been reopened too often of late.
  async function reopen({ duringTap }) {
    const recent = JSON.parse(sessionStorage.getItem(TIMES) ?? "[]").filter((time) => Date.now() - time < RECENT_MS);
    if (!leaving) {
      if (recent.length >= MOST) return;
      sessionStorage.setItem(TIMES, JSON.stringify([...recent, Date.now()]));
      leaving = new Promise(() => location.reload());
    }
    if (duringTap) sessionStorage.setItem(TAP_LOST, "yes");
    await leaving;
  }

  addEventListener(
    "screen-sent",
    () => {
      if (sessionStorage.getItem(TAP_LOST)) python.tell("news", "reopened");
      sessionStorage.removeItem(TAP_LOST);
    },
    { once: true },
  );
  return { reopen };
})();
