// What Flet's client needs around it to last a party. It runs before Flutter starts.
(() => {
  const { fetch, WebSocket } = window;
  const veil = document.getElementById("cut-off");

  // ---- Coming back. Flet's own rejoining leaves a screen that never redraws, so the page reloads instead.

  const TICK_MS = 250;
  const SILENT_TICKS = 10; // The laptop beats twice a second.
  let socket;
  let silence = 0; // Counted in ticks, not by the clock, so that a busy page is not taken for a dead link.
  let broken = false;
  let leaving = false;

  const cutOff = () => broken || silence >= SILENT_TICKS;
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));

  function giveUp() {
    broken = true;
    for (const stream of cameras) stream.getTracks().forEach((track) => track.stop());
  }

  function reload() {
    if (leaving) return;
    leaving = true;
    location.reload();
    // In case the link fails again before the page arrives.
    setTimeout(() => (leaving = false), 4000);
  }

  function socketOpens() {
    const trial = new WebSocket(socket.url);
    return new Promise((answer) => {
      trial.onopen = () => answer(true);
      trial.onerror = () => answer(false);
    }).finally(() => trial.close());
  }

  async function probe() {
    const options = { cache: "no-store", redirect: "manual", signal: AbortSignal.timeout(2000) };
    const answer = await fetch("version.json", options).catch(() => null);
    if (!answer || answer.status >= 500) return;
    // Any other refusal means that this device was unpaired, which the reloaded page explains.
    if (answer.ok && socket && !socket.heard && !(await socketOpens())) {
      document.getElementById("socket-refused").hidden = false;
      return;
    }
    // A link that only stalled has a moment to prove itself.
    if (!broken) await pause(TICK_MS);
    if (cutOff()) reload();
  }

  let ticks = 0;
  setInterval(() => {
    if (socket) silence += 1;
    veil.hidden = !cutOff();
    if (!cutOff()) ticks = 0;
    else if (ticks++ % 2 === 0 && !leaving) probe();
  }, TICK_MS);

  window.WebSocket = class extends WebSocket {
    constructor(...address) {
      super(...address);
      socket = this;
      this.addEventListener("message", (event) => {
        this.heard = true;
        silence = 0;
        if (event.data.byteLength === 0) event.stopImmediatePropagation();
        else if (isDrawing(event.data)) unveil();
      });
      for (const end of ["error", "close"]) {
        this.addEventListener(end, (event) => {
          event.stopImmediatePropagation();
          giveUp();
        });
      }
    }
  };

  sessionStorage.removeItem("_flet_session_id");
  veil.querySelector("button").onclick = () => location.reload();
  // The link may also fail while the client is loading.
  addEventListener("error", (event) => event.target.src && !socket && giveUp(), true);
  addEventListener("unhandledrejection", (event) => /fetch|load|network/i.test(event.reason) && !socket && giveUp());

  // ---- Our loading page stays until the first screen is drawn, in the court's own typeface.

  // A zero byte, then msgpack for [2, patch]. The short ones that come first only add services.
  const isDrawing = (message) => new Uint8Array(message)[2] === 2 && message.byteLength > 100;
  let typeface;
  let unveiling = false;

  async function unveil() {
    if (unveiling) return;
    unveiling = true;
    await Promise.race([typeface?.catch(() => {}), pause(3000)]);
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    document.getElementById("opening").remove();
  }

  // ---- Back stays on the console.

  if (performance.getEntriesByType("navigation")[0].type === "navigate") history.pushState(null, "");
  addEventListener("popstate", (event) => {
    event.stopImmediatePropagation();
    history.forward();
  });

  // ---- While it loads, Flet follows the device's theme, and a white flash lights up a dim room.
  // Motion is always reduced: on a slow device, a tap's answer would wait behind the frames of its ripple.

  const { matchMedia } = window;
  const ALWAYS = /prefers-color-scheme: dark|prefers-reduced-motion: reduce/;
  window.matchMedia = (query) => matchMedia(ALWAYS.test(query) ? "all" : query);

  // ---- Even with no_cdn, Flet asks a CDN for an animation player that the console does not use.

  const source = Object.getOwnPropertyDescriptor(HTMLScriptElement.prototype, "src");
  Object.defineProperty(HTMLScriptElement.prototype, "src", {
    ...source,
    set(url) {
      if (new URL(url, document.baseURI).origin === location.origin) source.set.call(this, url);
      else setTimeout(() => this.dispatchEvent(new Event("error")));
    },
  });

  // ---- Flutter asks for a large font slice by slice, but gets all of it the first time.

  const fetched = new Set();
  window.fetch = (url, ...options) => {
    const family = /assets\/fonts\/(noto\w+)\//.exec(url)?.[1].replace(/sans(sc|tc|hk|jp|kr)$/, "sanssc");
    if (/display\.woff2$/.test(url)) return (typeface = fetch(url, ...options));
    if (!family) return fetch(url, ...options);
    const name = fetched.has(family) ? "none" : family;
    fetched.add(family);
    return fetch(`assets/fonts/${name}/whole/font`);
  };

  // ---- The laptop would hang up on a file that is too large, and the page would reload without a word.

  const tooLarge = document.getElementById("too-large");
  tooLarge.querySelector("button").onclick = () => (tooLarge.hidden = true);

  function weigh(event) {
    if (![...event.target.files].some((file) => file.size > Number(tooLarge.dataset.mostBytes))) return;
    tooLarge.hidden = false;
    event.stopImmediatePropagation();
    event.target.dispatchEvent(new Event("cancel"));
  }

  // Flutter's input is no longer in the document by the time that a file is chosen.
  HTMLInputElement.prototype.click = function () {
    if (this.type === "file") this.addEventListener("change", weigh, true);
    HTMLElement.prototype.click.call(this);
  };

  // ---- The camera.

  const cameras = new Set();
  const devices = navigator.mediaDevices;
  if (devices) {
    const open = devices.getUserMedia.bind(devices);
    devices.getUserMedia = async (wanted) => {
      const stream = await open(wanted);
      cameras.add(stream);
      return stream;
    };
  }

  // Flutter goes on taking pictures of a camera that has been unplugged or paused, and says nothing.
  const drawImage = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (picture, ...place) {
    if (picture instanceof HTMLVideoElement) {
      if (!picture.srcObject?.active) throw new Error("The camera has stopped.");
      if (picture.paused) picture.play();
    }
    drawImage.call(this, picture, ...place);
  };

  // Flutter never lets go of a picture it has taken, and takes ten a second.
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    if (blob.type === "image/jpeg" && !(blob instanceof File)) setTimeout(() => URL.revokeObjectURL(url), 5000);
    return url;
  };
})();
