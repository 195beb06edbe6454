"use strict";

// Installs the app at the first visit, and later its PDFs, its reader of an ordinary pack, its fonts and its updates.
// moderator/tablet/installation.py is the other end.
const installation = (() => {
  const PLAYING = `${keeping.NAME} playing`;
  const INSTALLED = `${keeping.NAME} just installed`;
  const element = (id) => document.getElementById(id);
  let current;
  let next;
  let playing = true; // Until Python says otherwise, which it never does in a second tab or in the demo.
  let errands;
  let fetchingFonts;
  let markFontsKept;
  const fontsKept = new Promise((done) => (markFontsKept = done));

  const under = (folder, { fonts }) => Object.fromEntries(Object.entries(fonts).filter(([path]) => path.startsWith(folder)));
  const printsIn = (list) => under(`print/${reword.language}/`, list);
  const readerIn = (list) => under("indices/", list);
  // Offline it fails, and what is lacking comes with the fonts.
  const keep = (files) => keeping.download(files).catch(() => {});

  async function install() {
    element("opening-words").textContent = element("opening-words").dataset.fetching;
    const bar = element("opening-progress");
    bar.hidden = false;
    const latest = await keeping.latestList();
    await keeping.download(latest.app, (share) => (bar.value = share));
    await keeping.use(latest);
  }

  const alone = () => navigator.locks.request(keeping.NAME, { ifAvailable: true }, Boolean);
  // A browser that has been updated may want the other renderer.
  const runnable = async (list) => list?.renderer === keeping.renderer() && keeping.has(list.app);

  // False if the page must be loaded again, to come from the version that is now kept.
  async function prepare() {
    [current, next] = await Promise.all(["current", "next"].map(keeping.list));
    const whole = await runnable(current);
    // A forced reload goes round the service worker. If a second does too, the app runs from the network.
    if (!whole || !(navigator.serviceWorker.controller || sessionStorage.getItem(INSTALLED))) {
      await navigator.serviceWorker.register("service-worker.js");
      if (!whole) await install();
      await navigator.serviceWorker.ready;
      sessionStorage.setItem(INSTALLED, "yes");
      return false;
    }
    if (!(await runnable(next))) next = undefined;
    if (next && !localStorage.getItem(PLAYING) && (await alone())) {
      await keeping.use(next);
      return false;
    }
    navigator.locks.request(keeping.NAME, { mode: "shared" }, () => new Promise(() => {}));
    return true;
  }

  async function fetchFonts() {
    if (await keeping.has(current.fonts)) return python.tell("fonts", "kept");
    python.tell("fonts", "fetching");
    try {
      await keeping.download(current.fonts);
      markFontsKept();
      python.tell("fonts", "kept");
    } catch (error) {
      python.tell("fonts", error.name === "QuotaExceededError" ? "full" : "missing");
    }
  }

  // Flutter gives up on a font that fails, so offline it is left to wait: the name mends once the fonts have come.
  async function fontAt(address) {
    const file = current.fonts[address];
    if (!file) return "assets/fonts/none/whole/font";
    await keeping.download({ [address]: file }).catch((error) => error.name === "QuotaExceededError" || fontsKept);
    return address;
  }

  function wantFonts() {
    fetchingFonts ??= fetchFonts().finally(() => (fetchingFonts = undefined));
    return fetchingFonts;
  }

  async function lookForUpdate() {
    const latest = await keeping.latestList();
    const newer = latest.version === current.version ? null : latest; // An update may have been withdrawn.
    if (newer) {
      const later = (await keeping.has(current.fonts)) ? newer.fonts : { ...printsIn(newer), ...readerIn(newer) };
      await keeping.download({ ...newer.app, ...later });
    }
    await keeping.setList("next", (next = newer));
    python.tell("update", Boolean(next));
  }

  // One after another, so that no file is fetched twice and the latest look has the last word.
  function catchUp() {
    // Being offline is the usual thing.
    errands = errands.then(wantFonts).then(lookForUpdate).catch(() => {});
  }

  async function keepExtras(first) {
    await keep(printsIn(current));
    await keep(readerIn(current));
    if (first && (await keeping.has(readerIn(current)))) python.tell("news", "installed");
  }

  function opened() {
    const first = sessionStorage.getItem(INSTALLED);
    sessionStorage.removeItem(INSTALLED);
    python.tell("update", Boolean(next));
    errands = keepExtras(first).catch(console.error);
    // The fonts are as large as the app, so someone who only takes a look is spared them.
    if (!first || navigator.standalone || matchMedia("(display-mode: standalone)").matches) catchUp();
    addEventListener("online", catchUp);
    // An app on a Home Screen may stay open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || playing || catchUp());
  }

  const { fetch } = window;
  window.fetch = async (url, ...options) => fetch(/\/whole\/font$/.test(url) ? await fontAt(url) : url, ...options);
  addEventListener("screen-sent", opened, { once: true });
  addEventListener("language-chosen", () => keep(printsIn(current)));
  python.on("update-now", () => next && keeping.use(next).then(() => location.reload()));
  python.on("fetch-fonts", wantFonts);
  python.on("playing", (now) => {
    playing = now;
    if (now) localStorage.setItem(PLAYING, "yes");
    else localStorage.removeItem(PLAYING);
  });
  python.on("read-file", async (path) => {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  });
  return { prepare };
})();
