// Sets `answeredIn` to the seconds from a finger's lifting to a change of colour at one point of Flutter's canvas.
// It reads pixels, so Flutter need not describe the screen, which it does only for a screen reader.
(point) => {
  // Flet's own server would let the bare page paint on a second thread, which the console cannot risk.
  Object.defineProperty(window, "crossOriginIsolated", { value: false });
  const probe = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  let lifted, last;
  addEventListener("pointerup", (event) => ([lifted, window.answeredIn] = [event.timeStamp, null]), true);

  const show = ImageBitmapRenderingContext.prototype.transferFromImageBitmap;
  ImageBitmapRenderingContext.prototype.transferFromImageBitmap = function (frame) {
    const at = performance.now();
    probe.clearRect(0, 0, 1, 1);
    if (frame) probe.drawImage(frame, point.x, point.y, 1, 1, 0, 0, 1, 1);
    const [, , blue, opacity] = probe.getImageData(0, 0, 1, 1).data;
    if (opacity === 255) {
      // A ripple or a focus changes it by less.
      if (lifted && Math.abs(blue - last) > 80) window.answeredIn ??= (at - lifted) / 1000;
      last = blue;
    }
    show.call(this, frame);
  };
}
