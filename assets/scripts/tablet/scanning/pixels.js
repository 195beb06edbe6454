"use strict";

function sizeAt({ width, height }, longerSide) {
  return [width, height].map((side) => Math.max(1, Math.round((side * longerSide) / Math.max(width, height))));
}

function pixelsOf(bitmap, longerSide) {
  const [width, height] = sizeAt(bitmap, longerSide);
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen.fillStyle = "white"; // A clear background would be black.
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  const pixels = pen.getImageData(0, 0, width, height);
  // Safari limits the memory of all canvases together, and is slow to collect them.
  canvas.width = canvas.height = 0;
  return pixels;
}
