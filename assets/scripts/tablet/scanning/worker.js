"use strict";

// Looks for QR codes in a picture, in the ways that moderator/tablet/scanning/looks.py lists.
const ZXING = new URL("../../../../zxing/", location.href);
importScripts(`${ZXING}reader.js`, "pixels.js", "retouch.js", "close-ups.js");
// Left to itself, it would ask a CDN.
ZXingWASM.prepareZXingModule({ overrides: { locateFile: (name) => `${ZXING}${name}` } });

const STEPS = { reduced, resized, blurred, stretched, levelled, inverted, closeUp };
// A QR code is found any way up without these extra passes, which double the time.
const OPTIONS = { formats: ["QRCodeModel2"], tryRotate: false, tryDownscale: false, tryInvert: false, textMode: "Plain" };

function greyPicture(bitmap, longest) {
  const { width, height, data: colours } = pixelsOf(bitmap, Math.min(longest, Math.max(bitmap.width, bitmap.height)));
  bitmap.close();
  const grey = blank(width, height);
  const { levels } = grey;
  for (let at = 0, red = 0; at < levels.length; at++, red += 4) {
    levels[at] = (77 * colours[red] + 150 * colours[red + 1] + 29 * colours[red + 2] + 128) >> 8;
  }
  return grey;
}

async function textsIn({ width, height, levels }) {
  const colours = new Uint32Array(levels.length);
  for (let at = 0; at < levels.length; at++) colours[at] = levels[at] * 0x010101;
  const codes = await ZXingWASM.readBarcodes({ width, height, data: new Uint8ClampedArray(colours.buffer) }, OPTIONS);
  return codes.map((code) => code.text);
}

// A look is a list of steps. Those that it shares with the start of the last look are not worked out again.
function retoucher(whole) {
  const made = [];
  return (steps) =>
    steps.reduce((picture, [name, ...values], depth) => {
      const step = `${name} ${values}`;
      if (made[depth]?.step !== step) made.splice(depth, Infinity, { step, picture: STEPS[name](picture, ...values) });
      return made[depth].picture;
    }, whole);
}

// Gives the texts of each look, until there are `enough` different ones. They are false if the file is no picture.
async function scan({ file, longest, looks, enough }) {
  const bitmap = await createImageBitmap(new Blob([file])).catch(() => null);
  if (!bitmap) return { texts: false };
  const retouched = retoucher(greyPicture(bitmap, longest));
  const texts = [];
  for (const steps of looks) {
    texts.push(await textsIn(retouched(steps)));
    if (enough && new Set(texts.flat()).size >= enough) break;
  }
  return { texts };
}

onmessage = async ({ data: job, ports: [port] }) => {
  port.postMessage(await scan(job).catch((error) => ({ error: String(error) })));
  port.close();
};
