"use strict";
const { assertSamePixels } = require("./support/png");

exports.takes = (scene) => scene.lesson === "buffer" && scene.params?.demo === "none";

exports.replay = (page, scene, engine) => {
  for (const { do: action, tick, x, y, radius, color, alpha = 1, additive } of scene.events) {
    const brush = `[${color}], ${alpha}, ${additive ? "light" : "paint"}`;
    const calls = {
      pixel: `blendPixel(round(${x}), round(${y}), ${brush})`,
      disc: `drawDisc(${x}, ${y}, ${radius}, ${brush})`,
      ditherDisc: `drawDitherDisc(${x}, ${y}, ${radius}, ${brush})`,
    };
    page.run(`time = ${tick} / 60; ${calls[action]}`);
  }
  // The built-in blends may round a number that is all but a half either way.
  if (scene.rules?.over && scene.rules?.additive) assertSamePixels(page, engine.png);
  return page.run("({ width, height, covered: bytes.filter((byte, i) => i % 4 === 3 && byte > 0).length })");
};

exports.scene = {
  lesson: "buffer",
  // The fire is blue only if the page heeds both the rule and the slider.
  params: { demo: "fire", blueShift: 100 },
  rules: { flameColour: "R = 120\nG = 120 − 100t\nB = 120" },
};

exports.play = async (browser) => {
  const isBlue = (x, y) => `${browser.pixel(x, y)}[2] > ${browser.pixel(x, y)}[0] + 50`;
  await browser.until(isBlue(80, 70));
  await browser.click(50, 80);
  await browser.until(`${isBlue(50, 67)} && ${browser.pixel(100, 75)}[3] === 0`);
  await browser.key(" ");
  await browser.until(`${browser.pixel(50, 5)}[3] > 0`);
};
