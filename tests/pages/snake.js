"use strict";
const assert = require("assert");

// The page has no practice, and random apples of its own.
exports.takes = (scene) => scene.lesson === "snake" && !scene.params.practice && scene.params.appleChance === 0;

exports.replay = (page, scene) => {
  page.run("newGame()");
  for (let tick = 0; tick < scene.ticks && page.run("state") === "playing"; ++tick) {
    for (const { do: action, x, y } of scene.events.filter((event) => event.tick === tick)) {
      page.run(action === "target" ? `target = [${x}, ${y}]; arrived = false` : `apples.push({ place: [${x}, ${y}], life: appleLife })`);
    }
    page.tick();
  }
  const point = ([x, y]) => ({ x, y });
  return {
    status: page.run("state"),
    score: page.run("score"),
    segments: page.run("chain.length"),
    head: point(page.run("endOfSegment(head)")),
    tail: point(page.run("chain.at(-1).start")),
    apples: page.run("apples").map(({ place, life }) => ({ ...point(place), life })),
  };
};

exports.scene = {
  lesson: "snake",
  params: { bodyWidth: 8 },
  rules: { heading: "θ = if(q; θ_0; θ_0 + u + 0.9·sin(9t))", growth: "n_2 = n_1 + 7" },
};

// The canvas has two pixels for each of the board's.
exports.play = async (browser) => {
  await browser.until(`${browser.pixel(200, 512)}[1] > 150`);
  assert.strictEqual(await browser.run("ticks"), 0, "it waits for the player");
  await browser.click(1000, 512);
  await browser.until("state === 'hitWall'");
  await browser.click(900, 512);
  await browser.until("state === 'playing' && score === 0");
  await browser.mouse("mouseMoved", 860, 860);
  await browser.until("head.start[1] > 330");
  await browser.run("apples.push({ place: endOfSegment(head), life: 300 })");
  await browser.until("score >= 299 && chain.length >= 27");
};
