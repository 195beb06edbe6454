// A mock of speechSynthesis that keeps iOS's rules. `device` steers it, and `device.said` is what was heard.
window.device = { voices: [], said: [], broken: [], ends: true, sticks: false, ms: 60 };
(() => {
  let [inTap, allowed, queue] = [false, false, []];
  for (const tap of ["touchend", "click"]) {
    addEventListener(tap, (event) => ((inTap = event.isTrusted), setTimeout(() => (inTap = false))), true);
  }

  function next() {
    const utterance = queue[0];
    if (!utterance?.text.trim()) return; // WebKit may hang on an empty one, until it is cancelled.
    const later = (ms, work) => setTimeout(() => queue[0] === utterance && work(), ms);
    later(5, () => {
      if (device.broken.includes(utterance.voice.name)) {
        queue.shift();
        return utterance.onerror({ error: "synthesis-failed" });
      }
      device.said.push([utterance.voice.name, utterance.text]);
      utterance.onstart();
      later(device.ms, () => {
        if (device.sticks) return;
        queue.shift();
        if (device.ends) utterance.onend();
        next();
      });
    });
  }

  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const mock = {
    getVoices: () => device.voices.map(([name, lang, localService, voiceURI = name]) => ({ name, lang, localService, voiceURI, default: false })),
    get speaking() {
      return queue.length > 0;
    },
    speak(utterance) {
      allowed ||= inTap;
      if (allowed && queue.push(utterance) === 1) next();
    },
    cancel: () => queue.splice(0).forEach((each) => each.onerror?.({ error: "canceled" })),
  };
  Object.defineProperty(window, "speechSynthesis", { value: mock });
})();
