// Reads the engine's pictures.
"use strict";
const assert = require("assert");
const fs = require("fs");
const zlib = require("zlib");

function nearestOf(left, above, corner) {
  const off = (value) => Math.abs(left + above - corner - value);
  return [left, above, corner].reduce((best, value) => (off(value) < off(best) ? value : best));
}

/** Red, green, blue and alpha for each pixel, as an ImageData has them. */
exports.readPng = (file) => {
  const png = fs.readFileSync(file);
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  assert.deepStrictEqual([png[24], png[25], png[28]], [8, 6, 0], "8 bits, RGBA, not interlaced");
  const parts = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    if (png.toString("latin1", at + 4, at + 8) === "IDAT") parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  const rows = zlib.inflateSync(Buffer.concat(parts));
  const stride = 4 * width;
  const bytes = new Uint8Array(stride * height);
  const byteAt = (x, y) => (x < 0 || y < 0 ? 0 : bytes[y * stride + x]);
  for (let y = 0; y < height; ++y) {
    const start = y * (stride + 1);
    for (let x = 0; x < stride; ++x) {
      const [left, above] = [byteAt(x - 4, y), byteAt(x, y - 1)];
      const guesses = [0, left, above, (left + above) >> 1, nearestOf(left, above, byteAt(x - 4, y - 1))];
      bytes[y * stride + x] = rows[start + 1 + x] + guesses[rows[start]];
    }
  }
  return bytes;
};

/** Fails at the first byte of the page's buffer that is not the picture's. */
exports.assertSamePixels = (page, file) => {
  const [bytes, width] = page.run("[bytes, width]");
  const wanted = exports.readPng(file);
  assert.strictEqual(bytes.length, wanted.length);
  const i = wanted.findIndex((byte, each) => byte !== bytes[each]);
  assert.ok(i < 0, `pixel (${(i >> 2) % width}, ${Math.floor(i / 4 / width)}), channel ${i % 4}: the page has ${bytes[i]}, and the engine ${wanted[i]}`);
};
