"use strict";
const assert = require("assert");

exports.takes = (scene) => scene.lesson === "sheet";

// The page plays the tag that was chosen when it was saved, so a case picks one only in tick 0.
exports.replay = (page, scene) => {
  for (let tick = 0; tick < scene.ticks; ++tick) {
    for (const event of scene.events.filter((each) => each.tick === tick && each.do !== "nextTag")) {
      const key = event.do === "jump" ? " " : event.left ? "ArrowLeft" : "ArrowRight";
      page.run(`onkeydown({ key: "${key}" })`);
    }
    page.tick();
  }
  return page.run(`({
    frame: walker.frame,
    position: { x: walker.x, y: walker.y },
    frames: rectangles.map(([x, y, w, h]) => ({ x, y, w, h })),
    pivot: { x: rectangles[0][4], y: rectangles[0][5] },
  })`);
};

exports.scene = { lesson: "sheet", rules: { jump: "Y = Y_0 − max(0; 56·t_j − 30·t_j²)", bob: "h = 6 + 3·cos(φ)" } };

exports.play = async (browser) => {
  await browser.until(`${browser.pixel(16, 80)}[0] > 100`);
  await browser.key("ArrowLeft");
  await browser.until("walker.heading === -1");
  await browser.click(190, 30);
  await browser.until("walker.heading === 1");
  // The star is kept overhead, so that the jump needs no timing.
  await browser.run("setInterval(() => score === 0 && (star.x = walker.x), 20)");
  assert.strictEqual(await browser.run("score"), 0);
  await browser.key(" ");
  await browser.until("score > 0");
  assert.strictEqual(await browser.run("atlas.naturalWidth"), 199);
};
