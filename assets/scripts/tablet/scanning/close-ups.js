"use strict";

const TILE = 8;

// A square a quarter of the picture long, where a code is likeliest. `rank` 1 is the next likeliest place.
function closeUp(picture, rank) {
  const longerSide = Math.max(picture.width, picture.height);
  const shrink = Math.ceil(longerSide / 320);
  const tiles = busyTiles(stretched(reduced(picture, shrink)));
  for (let passed = 0; passed < rank; passed++) {
    for (const at of tilesAround(tiles, busiest(tiles), 3)) tiles.levels[at] = 0;
  }
  const [x, y] = busiest(tiles).map((tile) => Math.round((tile + 0.5) * TILE * shrink));
  const reach = Math.max(longerSide >> 3, TILE);
  const [left, top] = [Math.max(0, x - reach), Math.max(0, y - reach)];
  const square = blank(Math.min(picture.width, x + reach) - left, Math.min(picture.height, y + reach) - top);
  for (let row = 0; row < square.height; row++) {
    const start = (top + row) * picture.width + left;
    square.levels.set(picture.levels.subarray(start, start + square.width), row * square.width);
  }
  return square;
}

// How busy each tile is both across and down, as a code is and a shelf or a striped shirt is not.
function busyTiles({ width, height, levels }) {
  const [across, down] = [1, width].map((step) => {
    const edges = blank(width, height);
    for (let at = step; at < levels.length; at++) edges.levels[at] = Math.abs(levels[at] - levels[at - step]);
    return reduced(edges, TILE);
  });
  return { ...across, levels: across.levels.map((level, at) => Math.min(level, down.levels[at])) };
}

function busiest(tiles) {
  const place = (at) => [at % tiles.width, Math.floor(at / tiles.width)];
  const scores = Array.from(tiles.levels, (_, at) =>
    tilesAround(tiles, place(at), 2).reduce((sum, near) => sum + tiles.levels[near], 0)
  );
  return place(scores.indexOf(Math.max(...scores)));
}

function tilesAround({ width, height }, [column, row], reach) {
  const found = [];
  for (let y = Math.max(0, row - reach); y <= Math.min(height - 1, row + reach); y++) {
    for (let x = Math.max(0, column - reach); x <= Math.min(width - 1, column + reach); x++) found.push(y * width + x);
  }
  return found;
}
