"use strict";

// What Flutter's camera needs in order to last a party. It takes two orders: "ask", from a button that starts
// the camera, and "sharp", which shows a portrait's preview unblurred.
(() => {
  const devices = navigator.mediaDevices;
  orders.on("camera", (order) => {
    if (order === "sharp") document.documentElement.classList.add("posing");
    else if (devices) ask();
  });
  if (!devices) return;
  const open = devices.getUserMedia.bind(devices);
  const streams = new Set();
  const stop = (stream) => stream.getTracks().forEach((track) => track.stop());
  const MUTED_PICTURES = 15; // A camera may be muted for a moment as it starts, or as the app comes back.
  let muted = 0;
  let allowed = false;
  let asking;

  // After one refusal, Safari asks the host again only from inside a tap. Flutter's request comes too late.
  function ask() {
    if (!allowed) asking = open({ video: true }).then(stop, (failure) => failure);
  }

  async function anyThatWorks(failure) {
    for (const { kind, deviceId } of await devices.enumerateDevices()) {
      if (kind !== "videoinput" || !deviceId) continue;
      const stream = await open({ video: { deviceId: { exact: deviceId } } }).catch(() => null);
      if (stream) return stream;
    }
    throw failure;
  }

  // To list the cameras, Flutter opens the default one and then each by its id alone. It gives up at the
  // first that fails, as an idle virtual camera does, but passes over one that has no picture.
  function instead(video, failure) {
    if (failure.name === "NotAllowedError" || video.width) throw failure;
    return video.deviceId ? new MediaStream() : anyThatWorks(failure);
  }

  devices.getUserMedia = async (wanted) => {
    document.documentElement.classList.remove("posing"); // This one may be for cards.
    const answer = await asking;
    [asking, allowed, muted] = [null, false, 0];
    if (answer?.name === "NotAllowedError") throw answer;
    const stream = await open(wanted).catch((failure) => instead(wanted.video, failure));
    allowed = true;
    streams.add(stream);
    return stream;
  };

  addEventListener("cut-off", () => {
    streams.forEach(stop);
    streams.clear();
  });

  // Flutter goes on taking pictures of a camera that has been unplugged or paused, and says nothing.
  // One that another app has taken is only muted, on an iPad.
  const drawImage = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (picture, ...place) {
    if (picture instanceof HTMLVideoElement) {
      muted = picture.srcObject?.getVideoTracks()[0]?.muted && !document.hidden ? muted + 1 : 0;
      if (!picture.srcObject?.active || muted > MUTED_PICTURES) throw new Error("The camera has stopped.");
      if (picture.paused) picture.play();
      painting.rest();
    }
    drawImage.call(this, picture, ...place);
  };

  function encoded(canvas, type, quality) {
    const text = atob(canvas.toDataURL(type, quality).split(",")[1]);
    return text ? new Blob([new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))], { type }) : null;
  }

  // Chromium encodes a picture only while the page is idle, and a busy one keeps it waiting for seconds.
  // Ours waits only for a tap to be answered.
  const TAP_MS = 350;
  let answered = 0;
  addEventListener("pointerdown", () => (answered = performance.now() + TAP_MS), true);
  const toBlob = HTMLCanvasElement.prototype.toBlob;
  HTMLCanvasElement.prototype.toBlob = function (deliver, type, quality) {
    if (type !== "image/jpeg") return toBlob.call(this, deliver, type, quality);
    setTimeout(() => deliver(encoded(this, type, quality)), answered - performance.now());
  };

  // Flutter never lets go of a picture it has taken, and takes ten a second.
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    if (blob.type === "image/jpeg" && !(blob instanceof File)) setTimeout(() => URL.revokeObjectURL(url), 5000);
    return url;
  };
})();
