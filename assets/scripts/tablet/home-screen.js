"use strict";

// Safari deletes what a tab has saved after a week unused, so a tab's first screen leads to the Home Screen.
const homeScreen = (() => {
  const STAYING = `${keeping.NAME} staying in this tab since`;
  const STAY_MS = 12 * 3600 * 1000;
  const element = (id) => document.getElementById(id);

  // Returns once the app may start here. Only Apple's browsers have `standalone`.
  async function lead() {
    if (navigator.standalone !== false || matchMedia("(display-mode: standalone)").matches) return;
    if (Math.abs(Date.now() - localStorage.getItem(STAYING)) < STAY_MS) return;
    element("home-screen").hidden = false;
    store.isEmpty().then((empty) => (element("carry-over").hidden = empty), console.error);
    await new Promise((done) => (element("stay-in-tab").onclick = done));
    localStorage.setItem(STAYING, Date.now());
    element("home-screen").hidden = true;
  }

  return { lead };
})();
