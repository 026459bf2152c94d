"use strict";
const assert = require("assert");
const { assertSamePixels } = require("./support/png");

exports.takes = (scene) => scene.lesson === "buffer" && scene.params?.demo === "formula";

exports.replay = (page, scene, engine) => {
  for (let tick = 0; tick < scene.ticks; ++tick) page.tick();
  assertSamePixels(page, engine.png);
  return page.run("({ width, height })");
};

exports.scene = {
  lesson: "buffer",
  params: { demo: "formula" },
  rules: { picture: "d = hypot(x − x_m; y − y_m)\nR = 255·(d < 10)\nG = 140 + 70·sin(d / 3 − 5t)\nB = 215" },
};

exports.play = async (browser) => {
  await browser.until(`${browser.pixel(80, 45)}[0] === 255`);
  await browser.until(`${browser.pixel(5, 5)}[1] < 100`);
  await browser.until(`${browser.pixel(5, 5)}[1] > 180`);
  await browser.click(30, 30);
  await browser.until(`${browser.pixel(30, 30)}[0] === 255 && ${browser.pixel(80, 45)}[0] === 0`);
  await browser.key(" ");
  assert.strictEqual(await browser.run("isPlaying"), false);
};
