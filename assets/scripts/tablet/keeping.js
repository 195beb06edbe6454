"use strict";

// The site's files in the browser's cache, each under its digest, so that an update fetches only what has changed.
// Beside them are two of publishing's lists: "current", which service-worker.js serves, and "next".
const keeping = (() => {
  const SITE = new URL(".", location.href).href;
  const NAME = `grand-emperor ${SITE}`;
  const QUIET_MS = 60000;
  const { fetch } = window; // Before console/fonts.js rewrites it.
  // A host may not know these, and a browser runs them only if they are rightly named.
  const TYPES = { wasm: "application/wasm", mjs: "text/javascript", js: "text/javascript" };
  const address = (key) => `${SITE}kept/${encodeURIComponent(key)}`;
  const cache = () => caches.open(NAME);

  // Flutter's own conditions for its quicker renderer. The bytes are a module that needs garbage collection.
  const suitsSkwasm = () =>
    navigator.vendor === "Google Inc." && // not translated
    Boolean(window.ImageDecoder && Intl.v8BreakIterator && Intl.Segmenter) &&
    window.WebAssembly?.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0])) &&
    document.createElement("canvas").getContext("webgl2");
  let suited;
  const renderer = () => (suited ??= suitsSkwasm() ? "skwasm" : "canvaskit");

  async function list(which) {
    return (await (await cache()).match(address(which)))?.json();
  }

  async function setList(which, value) {
    await (await cache()).put(address(which), new Response(JSON.stringify(value)));
  }

  async function latestList(patience = QUIET_MS) {
    const response = await fetch("site.json?fresh", { cache: "no-store", signal: AbortSignal.timeout(patience) });
    const latest = await response.json();
    if (!latest.app["index.html"]) throw new Error("The site is still being written.");
    const needed = Object.entries(latest.app).filter(([, file]) => !file.renderer || file.renderer === renderer());
    return { ...latest, app: Object.fromEntries(needed), renderer: renderer() };
  }

  async function missing(files) {
    const kept = new Set((await (await cache()).keys()).map((request) => request.url));
    // An older version of this script would keep any of our pages, under the digest of whichever it had asked for.
    for (const { sha256, mark } of Object.values(files).filter((file) => file.mark)) {
      const page = await (await cache()).match(address(sha256));
      if (page && !(await page.text()).includes(mark)) kept.delete(address(sha256));
    }
    const lacking = Object.entries(files).filter(([, file]) => !kept.has(address(file.sha256)));
    return [...new Map(lacking.map(([path, file]) => [file.sha256, { path, ...file }])).values()];
  }

  async function fetchFile({ path, sha256, mark }, onBytes) {
    const stop = new AbortController();
    let timer = setTimeout(() => stop.abort(), QUIET_MS);
    const response = await fetch(`${path}?fresh=${encodeURIComponent(sha256)}`, { cache: "no-store", signal: stop.signal });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    const chunks = [];
    for (let reader = response.body.getReader(), read; !(read = await reader.read()).done; ) {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), QUIET_MS);
      chunks.push(read.value);
      onBytes(read.value.length);
    }
    clearTimeout(timer);
    const bytes = await new Blob(chunks).arrayBuffer();
    const found = btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
    // Some hosts add to every page that they serve. This version's are then known by their marks.
    const isOurPage = mark && new TextDecoder().decode(bytes).includes(mark);
    if (found !== sha256 && !isOurPage) throw new Error(`${path} is not as it was published.`);
    const type = TYPES[path.split(".").pop()] ?? response.headers.get("Content-Type") ?? "";
    await (await cache()).put(address(sha256), new Response(bytes, { headers: { "Content-Type": type } }));
  }

  async function download(files, onProgress = () => {}) {
    const queue = await missing(files);
    const total = queue.reduce((sum, file) => sum + file.size, 0);
    let done = 0;
    const work = async () => {
      while (queue.length) await fetchFile(queue.shift(), (bytes) => onProgress((done += bytes) / total));
    };
    await Promise.all([work(), work(), work(), work()]);
  }

  // Makes a list the current one, and drops every file that it does not name.
  async function use(chosen) {
    await setList("current", chosen);
    const files = Object.values({ ...chosen.app, ...chosen.fonts });
    const wanted = new Set(["current", ...files.map((file) => file.sha256)].map(address));
    const kept = await cache();
    await Promise.all((await kept.keys()).filter(({ url }) => !wanted.has(url)).map((each) => kept.delete(each)));
  }

  const has = async (files) => !(await missing(files)).length;
  return { NAME, renderer, list, setList, latestList, has, download, use };
})();
