"use strict";
const assert = require("assert");

exports.takes = (scene) => scene.lesson === "crater";

exports.replay = (page, scene) => {
  for (const { weapon, x, y, edge } of scene.events) {
    page.run(`randomWaves = () => [${edge}]`);
    page.run(`onkeydown({ key: "${{ bullet: 1, rocket: 2, bomb: 3 }[weapon]}" }); fire(${x}, ${y})`);
    page.tick();
  }
  return page.run(`({
    holes: solid.filter((isSolid) => !isSolid).length,
    elements: elements.map(({ hp, damage, lost, cells, attached }) => ({ hp, damage, lost, cells, attached })),
  })`);
};

exports.scene = { lesson: "crater", rules: { edge: "R = r·(1.3 + 0.7·cos(5θ))" } };

exports.play = async (browser) => {
  await browser.until(`${browser.pixel(60, 50)}[2] > 100`);
  await browser.key("3");
  await browser.click(60, 50);
  await browser.until(`${browser.pixel(95, 50)}[2] < 100`);
  assert.strictEqual(await browser.run("isSolid(40, 50)"), true, "a notch of the star stays");
  await browser.click(190, 45);
  await browser.until("pieces.some((piece) => piece.t > 0.3)");
};
