"use strict";

// Answers from the version that the page has chosen (see keeping.js). It knows no version itself, because a
// browser puts a new service worker to work as soon as the app is closed, which may be in the middle of a game.
// That also makes it the one file that reaches a tablet whose version cannot start. So publishing adds MENDING
// to it, which is the text of mending.js, and it puts that in the page.
const SITE = registration.scope;
const NAME = `grand-emperor ${SITE}`;

async function withMending(page) {
  const html = (await page.text()).replace("</head>", (end) => `<script>${MENDING}</script>${end}`);
  return new Response(html, { headers: page.headers });
}

async function answer(request) {
  const cache = await caches.open(NAME);
  const list = await (await cache.match("kept/current"))?.json();
  const path = new URL(request.url).pathname.slice(new URL(SITE).pathname.length) || "index.html";
  const file = list?.app[path] ?? list?.fonts[path];
  const kept = file && (await cache.match(`kept/${encodeURIComponent(file.sha256)}`));
  if (path.endsWith("/worker.js")) await navigator.locks.request(`${NAME} mending`, () => {});
  if (!kept) return fetch(request);
  return path === "index.html" ? withMending(kept) : kept;
}

addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { url } = event.request;
  if (url.startsWith(SITE) && !new URL(url).searchParams.has("fresh")) event.respondWith(answer(event.request));
});
