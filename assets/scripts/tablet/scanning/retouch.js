"use strict";

// What Pillow does for the laptop, on grey pictures of one byte to the pixel. None changes the picture it is given.

function blank(width, height) {
  return { width, height, levels: new Uint8ClampedArray(width * height) };
}

// Each square of `factor` pixels a side becomes its mean.
function reduced(picture, factor) {
  if (factor === 1) return picture;
  const { width, height, levels } = picture;
  const small = blank(Math.ceil(width / factor), Math.ceil(height / factor));
  const means = small.levels;
  for (let top = 0, at = 0; top < height; top += factor) {
    const bottom = Math.min(height, top + factor);
    for (let left = 0; left < width; left += factor) {
      const right = Math.min(width, left + factor);
      let sum = 0;
      for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += levels[y * width + x];
      means[at++] = sum / ((bottom - top) * (right - left));
    }
  }
  return small;
}

// Bilinear, so it suits no shrinking beyond a half.
function scaled({ width, height, levels }, wide, high, across = wide / width, down = high / height) {
  const source = (at, factor, size) => Math.min(size - 1, Math.max(0, (at + 0.5) / factor - 0.5));
  const columns = Float32Array.from({ length: wide }, (_, x) => source(x, across, width));
  const result = blank(wide, high);
  const mixed = result.levels;
  const line = new Float32Array(width + 1);
  for (let y = 0, at = 0; y < high; y++) {
    const row = source(y, down, height);
    const [above, below, share] = [Math.floor(row) * width, Math.ceil(row) * width, row % 1];
    for (let x = 0; x < width; x++) line[x] = levels[above + x] + share * (levels[below + x] - levels[above + x]);
    for (let x = 0; x < wide; x++) {
      const left = columns[x] | 0;
      mixed[at++] = line[left] + (columns[x] - left) * (line[left + 1] - line[left]);
    }
  }
  return result;
}

// By `factor`, but to a longer side of `most` pixels at most.
function resized(picture, factor, most = Infinity) {
  return scaled(picture, ...sizeAt(picture, Math.min(most, factor * Math.max(picture.width, picture.height))));
}

// Mixes each pixel with its neighbours, which count for `weight` each against its own 1.
function blurred({ width, height, levels }, weight) {
  const result = blank(width, height);
  const mixed = result.levels;
  const line = new Float32Array(width + 2);
  const share = 1 / (1 + 2 * weight) ** 2;
  for (let y = 0; y < height; y++) {
    const [above, row, below] = [Math.max(0, y - 1) * width, y * width, Math.min(height - 1, y + 1) * width];
    for (let x = 0; x < width; x++) line[x + 1] = levels[row + x] + weight * (levels[above + x] + levels[below + x]);
    [line[0], line[width + 1]] = [line[1], line[width]];
    for (let x = 0; x < width; x++) mixed[row + x] = share * (line[x + 1] + weight * (line[x] + line[x + 2]));
  }
  return result;
}

// The level `from` becomes black, and `to` white.
function ranged({ width, height, levels }, from, to) {
  const table = Uint8ClampedArray.from({ length: 256 }, (_, level) => (255 * (level - from)) / (to - from));
  const result = blank(width, height);
  for (let at = 0; at < levels.length; at++) result.levels[at] = table[levels[at]];
  return result;
}

function inverted(picture) {
  return ranged(picture, 255, 0);
}

function stretched(picture) {
  const { levels } = picture;
  const present = new Uint8Array(256);
  for (let at = 0; at < levels.length; at++) present[levels[at]] = 1;
  return ranged(picture, present.indexOf(1), present.lastIndexOf(1));
}

// Each pixel's difference from those within about `reach`, much magnified.
function levelled(picture, reach) {
  const { width, height, levels } = picture;
  const result = scaled(reduced(picture, reach), width, height, reach, reach);
  const around = result.levels;
  for (let at = 0; at < levels.length; at++) around[at] = 128 + 5 * (levels[at] - around[at]);
  return result;
}
