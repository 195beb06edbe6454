"use strict";

// The device's voices. moderator/tablet/speech/ chooses the voice, and sends one sentence at a time.
(() => {
  const synth = window.speechSynthesis;
  const voices = () => synth?.getVoices() ?? [];
  const tagOf = (voice) => voice.lang.replaceAll("_", "-").split("-#")[0]; // Android writes en_GB, or hi_IN_#Latn.
  const idOf = (voice) => `${voice.lang} ${voice.voiceURI}`;
  const system = navigator.vendor.startsWith("Apple") ? "apple" : /Android/.test(navigator.userAgent) ? "android" : "other";

  // The host's leave to use a voice that needs the internet outlasts a reload, and ends when the app is closed.
  const AGREED = `grand-emperor voice agreed ${new URL(".", location.href).pathname}`;
  python.on("was-voice-agreed", () => sessionStorage.getItem(AGREED) === "true");
  python.on("voice-agreed", (agreed) => sessionStorage.setItem(AGREED, agreed));

  // Linux lists over ten thousand, so Python is sent only one language's.
  python.on("voices", (language) => ({
    system,
    // The host's own accents, and then that of the language's main region.
    preferred: [...navigator.languages, `${language}-${new Intl.Locale(language).maximize().region}`],
    voices: voices()
      .filter((voice) => tagOf(voice).toLowerCase().split("-")[0] === language)
      .map((voice) => ({ id: idOf(voice), name: voice.name, tag: tagOf(voice), local: voice.localService, default: voice.default })),
  }));
  if (!synth) return;
  synth.onvoiceschanged = () => python.tell("voices-changed");

  const AFTER_CANCEL = 100; // Milliseconds. A cancel can take the next utterance with it.
  let cancelledAt = 0;
  let allowed = false;
  let current = null; // It holds the utterance too: Safari sends no events for one that has been collected.

  function cancel() {
    synth.cancel();
    cancelledAt = performance.now();
  }

  // iOS ignores every utterance, with no error, until one has been started inside a tap.
  function unlock() {
    if (allowed || current) return;
    const nothing = new SpeechSynthesisUtterance(" ");
    Object.assign(nothing, { volume: 0, voice: voices().find((voice) => voice.localService) ?? null });
    nothing.onstart = nothing.onend = () => (allowed = true);
    synth.speak(nothing);
  }

  // Browsers differ in which of these they count as a tap.
  for (const tap of ["pointerup", "touchend", "click", "keydown"]) addEventListener(tap, unlock, true);

  // Answers whether the voice started, and the browser's name for what went wrong, if anything did.
  function speak({ text, voice: id, patience, seconds }, answer) {
    const voice = voices().find((each) => idOf(each) === id);
    if (!voice) return answer({ started: false, error: "voice-unavailable" });
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: tagOf(voice) });
    let [started, deadline, watch] = [false];

    function finish(error = "") {
      if (current?.utterance !== utterance) return;
      current = null;
      [opening, deadline, watch].forEach(clearTimeout);
      allowed = started;
      answer({ started, error });
    }

    function stop(error) {
      finish(error);
      cancel();
    }

    utterance.onstart = () => {
      if (started || current?.utterance !== utterance) return;
      started = true;
      clearTimeout(deadline);
      // On iOS `end` may never come, and then `speaking` may stay true as well.
      watch = setInterval(() => synth.speaking || finish(), 100);
      deadline = setTimeout(stop, 1000 * seconds);
    };
    utterance.onend = () => finish();
    utterance.onerror = (event) => finish(event.error);

    if (synth.speaking || synth.pending) cancel();
    current = { utterance, stop };
    deadline = setTimeout(stop, 1000 * patience, "no-start");
    const opening = setTimeout(() => {
      if (synth.paused) synth.resume();
      synth.speak(utterance);
    }, cancelledAt + AFTER_CANCEL - performance.now());
  }

  const hush = () => current?.stop("canceled");
  python.on("hush", hush);
  python.on("speak", (sentence) => (hush(), new Promise((answer) => speak(sentence, answer))));
  addEventListener("pagehide", hush); // Or the voice would outlast the page.
})();
