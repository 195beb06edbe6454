"use strict";

// Gives Flet a socket that never drops: real ones come and go beneath it, and each takes up where the last
// left off. The page reloads only if the laptop no longer has its session. See moderator/laptop/console_host/flet_link.py.
(() => {
  const { fetch, WebSocket } = window;
  const overlay = document.getElementById("cut-off");
  const refused = document.getElementById("socket-refused");

  const [STATUS, LATE, FAREWELL, GONE] = [2, 3, 4, 4000];
  const TICK_MS = 250;
  const SILENT_TICKS = 10; // The laptop beats twice a second.
  const OPENING_TICKS = 24; // After many failures, Chromium holds a new socket back for up to five seconds.
  const SLOWEST_BYTES_A_TICK = 10000;
  const LATE_MS = 2000;

  let client; // What Flet takes for its socket.
  let socket;
  let beats = 0; // On this socket.
  let patience = 0; // Counted in ticks, not by the clock, so that a busy page is not taken for a dead link.
  let token = "";
  let seen = 0;
  let confirmed = 0;
  const unconfirmed = [];
  let cutOff = false;
  let leaving = false;

  function connect() {
    const mine = (socket = new WebSocket(`${client.url}?link=${token}&seen=${seen}`));
    mine.binaryType = "arraybuffer";
    mine.onmessage = (event) => receive(event.data);
    mine.onclose = (event) => {
      refused.hidden = !(cutOff && beats === 0 && event.code !== GONE);
      drop();
      if (event.code === GONE) reload();
    };
    beats = 0;
    patience = OPENING_TICKS;
  }

  function drop() {
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    socket = null;
    cutOff = true;
    overlay.hidden = false;
    dispatchEvent(new Event("cut-off"));
  }

  function receive(data) {
    const bytes = new Uint8Array(data);
    patience = SILENT_TICKS;
    if (bytes[0] === STATUS) return hear(JSON.parse(new TextDecoder().decode(bytes.subarray(1))));
    seen += 1;
    client.dispatchEvent(new MessageEvent("message", { data }));
    painting.received(bytes);
  }

  function hear(status) {
    patience += status.coming / SLOWEST_BYTES_A_TICK;
    if (status.coming) return;
    token = status.token;
    unconfirmed.splice(0, status.seen - confirmed);
    confirmed = status.seen;
    beats += 1;
    if (beats === 1) unconfirmed.forEach(sendAgain);
    // By the second beat the screen has caught up, so a card that was being peeked at has gone from it.
    else cutOff = false;
    refused.hidden = true;
    socket.send(Uint8Array.of(STATUS, ...new TextEncoder().encode(seen)));
  }

  function sendAgain({ frame, at }) {
    if (frame[0] === 0 && Math.abs(Date.now() - at) > LATE_MS) frame[0] = LATE;
    socket.send(frame);
  }

  class Client extends EventTarget {
    readyState = WebSocket.CONNECTING;
    protocol = "";

    constructor(url) {
      super();
      this.url = url;
      setTimeout(() => {
        this.readyState = WebSocket.OPEN;
        this.dispatchEvent(new Event("open"));
      });
    }

    send(data) {
      const frame = new Uint8Array(data);
      unconfirmed.push({ frame, at: Date.now() });
      if (socket && beats) socket.send(frame);
    }

    close() {
      reload();
    }
  }

  window.WebSocket = new Proxy(WebSocket, {
    construct(Real, [url, ...rest]) {
      if (!String(url).endsWith(flet.webSocketEndpoint)) return new Real(url, ...rest);
      client = new Client(url);
      connect();
      return client;
    },
  });

  function reload() {
    if (leaving) return;
    leaving = true;
    location.reload();
    // In case the link fails again before the page arrives.
    setTimeout(() => (leaving = false), 4000);
  }

  // A browser slows down sockets that keep failing, and does not say why they fail, so ask over HTTP first.
  async function probe() {
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), 2000);
    const options = { cache: "no-store", redirect: "manual", signal: giveUp.signal };
    const answer = await fetch("version.json", options).catch(() => null);
    if (!answer || answer.status >= 500) return;
    // Any other refusal means that this device was unpaired, which the reloaded page explains.
    if (!answer.ok || !client) reload();
    else if (!socket) connect();
  }

  let ticks = 0;
  setInterval(() => {
    if (socket && --patience <= 0) drop();
    overlay.hidden = !cutOff;
    if (socket || !cutOff) ticks = 0;
    else if (ticks++ % 2 === 0 && !leaving) probe();
  }, TICK_MS);

  addEventListener("pagehide", () => socket && beats && socket.send(Uint8Array.of(FAREWELL)));
  sessionStorage.removeItem("_flet_session_id");
  overlay.querySelector("button").onclick = () => location.reload();
  // The link may also fail while the client is loading. A script from another host always fails, and is no sign of that.
  addEventListener("error", (event) => event.target.src?.startsWith(location.origin) && !client && drop(), true);
  addEventListener("unhandledrejection", (event) => /fetch|load|network/i.test(event.reason) && !client && drop());
})();
