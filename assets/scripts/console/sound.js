// Plays flet-audio's clips on a few lasting <audio> elements, by handing it stand-ins. It makes a new element
// for each clip, and Safari lets one play unasked only if it has once played inside a tap.
(() => {
  "use strict";

  // One for each channel in moderator/console/speaker.py.
  const players = Array.from({ length: 3 }, () => ({ audio: new Audio(), allowed: false, user: null }));

  function start(player, source) {
    player.audio.src = source;
    const playing = player.audio.play();
    playing.then(
      () => (player.allowed = true),
      (error) => error.name === "AbortError" || (player.allowed = false)
    );
    return playing;
  }

  function unlock() {
    players.filter((player) => !player.allowed && !player.user).forEach((player) => start(player, silence()));
  }

  // Browsers differ in which of these they count as a tap.
  for (const tap of ["pointerup", "touchend", "click", "keydown"]) addEventListener(tap, unlock, true);

  // As much of an <audio> element as flet-audio uses. It always plays from the start.
  class StandIn extends EventTarget {
    get duration() {
      return 0;
    }

    get currentTime() {
      return 0;
    }

    set currentTime(_) {
      this.tell("seeked");
    }

    load() {
      this.tell("loadeddata");
    }

    // Fails if the browser refuses, which is how the laptop learns of it.
    async play() {
      this.pause();
      const player = players.find((each) => !each.user);
      player.user = this;
      player.audio.onended = () => player.user === this && this.tell("ended");
      await start(player, this.src);
    }

    pause() {
      const player = players.find((each) => each.user === this);
      if (!player) return;
      player.user = null;
      player.audio.pause();
    }

    remove() {}

    tell(name) {
      setTimeout(() => this.dispatchEvent(new Event(name)));
    }
  }

  const createElement = document.createElement.bind(document);
  document.createElement = (name, ...options) => (name === "audio" ? new StandIn() : createElement(name, ...options));

  // flet-audio also wires each element to an AudioContext, and would wait for ever for that to be allowed.
  const node = () => ({ gain: {}, pan: {}, connect() {}, disconnect() {} });
  window.AudioContext = function () {
    const nodes = { createMediaElementSource: node, createGain: node, createStereoPanner: node };
    return { ...nodes, state: "running", destination: node(), close: async () => {} };
  };
})();
