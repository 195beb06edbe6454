"use strict";

// Runs the two nets on a picture. moderator/laptop/scanning/nets.py does the same on a laptop.
const FOLDER = new URL("../../../../indices/", location.href);
importScripts(`${FOLDER}runtime.js`, "../scanning/pixels.js");

async function fetched(name) {
  const response = await fetch(`${FOLDER}${name}`);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

async function load() {
  const unpacked = (await fetched("runtime.bin")).body.pipeThrough(new DecompressionStream("gzip"));
  const wasm = await new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }).blob();
  const address = URL.createObjectURL(wasm);
  Object.assign(ort.env.wasm, { numThreads: 1, wasmPaths: { "ort-wasm-simd.wasm": address } });
  const net = async (name) => ort.InferenceSession.create(await (await fetched(`${name}.onnx`)).arrayBuffer());
  const loaded = { finder: await net("finder"), namer: await net("namer") };
  URL.revokeObjectURL(address);
  return loaded;
}

async function look({ finder, namer }, { width, height, data }, most, near) {
  const pixels = new ort.Tensor("uint8", new Uint8Array(data.buffer), [height, width, 4]);
  const { lines } = near.length
    ? { lines: new ort.Tensor("float32", near, [near.length / 4, 4]) }
    : await finder.run({ pixels, most: new ort.Tensor("int64", [most], []) });
  const { corners } = await namer.run({ pixels, lines });
  const [count, length] = corners.dims;
  return Array.from({ length: count }, (_, row) => [...corners.data.subarray(row * length, (row + 1) * length)]);
}

let nets;
async function looksAt({ file, sides, most, near }) {
  const [loaded, bitmap] = await Promise.all([(nets ??= load()), createImageBitmap(new Blob([file]))]);
  const looks = [];
  for (const side of sides) looks.push(await look(loaded, pixelsOf(bitmap, side), most, near));
  bitmap.close();
  return { looks };
}

// The runtime takes one job at a time, and a photo may come while a frame is being looked at.
let done = Promise.resolve();
onmessage = ({ data: job, ports: [port] }) => {
  done = done.then(async () => {
    port.postMessage(await looksAt(job).catch((error) => ({ error: String(error) })));
    port.close();
  });
};
