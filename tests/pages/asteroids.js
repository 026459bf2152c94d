"use strict";
const assert = require("assert");

exports.takes = (scene) => scene.lesson === "asteroids";

const keys = { left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown" };
const codeFor = {
  asteroid: ({ x, y, radius, rotation }) => `game.rocks.push(circle("rock", ${x}, ${y}, ${radius}, ${rotation}, asteroidSpeed))`,
  fire: () => `onkeydown({ key: " " }); onkeyup({ key: " " })`,
  aim: ({ x, y }) => `canvas.clientWidth = width; canvas.onpointerdown({ offsetX: ${x}, offsetY: ${y} })`,
  // In a scene, a key that goes down and up within one tick counts for nothing.
  key: ({ key, held }) => `${held ? "onkeydown" : "onkeyup"}({ key: "${keys[key]}" }); delete pressed.${keys[key]}`,
};

exports.replay = (page, scene) => {
  for (let tick = 0; tick < scene.ticks; ++tick) {
    for (const event of scene.events.filter((each) => each.tick === tick)) page.run(codeFor[event.do](event));
    page.tick();
  }
  page.run("var placeOf = ({ x, y, rotation, radius, speed }) => ({ x, y, rotation: mod(rotation, 360), radius, speed })");
  return page.run(`({
    score: game.score,
    ship: placeOf(game.ship),
    shots: game.shots.map(placeOf),
    asteroids: game.rocks.map((rock) => (({ speed, ...place }) => place)(placeOf(rock))),
    ...(shipCollides ? { lives: game.lives } : {}),
  })`);
};

exports.scene = {
  lesson: "asteroids",
  params: { shipCollides: true, lives: 1, fragments: 5, asteroidSpeed: 0 },
  rules: { fan: "θ_k = θ + 8k", move: "s = v + rock·(r < 20)\nx′ = x + s·sin(θ)\ny′ = y − s·cos(θ)" },
};

exports.play = async (browser) => {
  await browser.until(`${browser.pixel(150, 101)}[2] > 180`);
  await browser.key("ArrowLeft");
  await browser.until("game.ship.rotation < 0");
  await browser.key("ArrowLeft", false);

  await browser.run(`game.rocks.push(circle("rock", 150, 100, 20, 0, 0))`);
  await browser.until("game.lives === 0 && game.blasts.length === 0");
  await browser.key(" ");
  await browser.key(" ", false);
  await browser.until("game.lives === 1 && game.rocks.length === 3");

  await browser.run(`game.rocks.push(circle("rock", 70, 100, 20, 0, 0))`);
  await browser.click(70, 100);
  await browser.until("game.score === 1");
  assert.deepStrictEqual(await browser.run("game.rocks.slice(3).map((rock) => rock.rotation)"), [270, 278, 286, 294, 302]);

  const button = `document.querySelector("button[value=ArrowUp]")`;
  await browser.run(`${button}.dispatchEvent(new PointerEvent("pointerdown"))`);
  await browser.until("game.ship.speed > 0");
};
