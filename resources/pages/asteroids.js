// Numbers to play with.
//@ settings fragments spread minRadius waveSize waveRadius asteroidSpeed
//@ settings turnRate thrust maxSpeed shipRadius shotSpeed shotLife shotRadius frameRate shipCollides lives
//@ values width height ticksPerSecond waveStart shieldTicks mostAsteroids gameOver playAgain
// Each frame in the picture: x, y and size.
//@ values shipFrames shotFrames rockFrames

// The formulas.
//@ helpers radians degrees mod
//@ formula move oneMove
//@ formula wrap wrap
//@ formula turn turned
//@ formula thrust speedAfter
//@ formula reach shotReach
//@ formula touch touches
//@ formula splits splits
//@ formula shrink fragmentRadius
//@ formula fan fragmentRotation
//@ formula flame frameAt

const canvas = Object.assign(document.getElementById("canvas"), { width, height });
const pen = canvas.getContext("2d");
const held = { ArrowLeft: 0, ArrowRight: 0, ArrowUp: 0, ArrowDown: 0, " ": 0 };
let pressed = {}; // Keys that went down since the last tick, however briefly.
let game;

// The ship, a shot and a rock are all circles. Their 0° points up.
const circle = (kind, x, y, radius, rotation, speed) => ({ kind, x, y, radius, rotation, speed, moves: 0 });
const newShip = () => circle("ship", width / 2, height / 2, shipRadius, 0, 0);
const newGame = () => (game = { ship: newShip(), shots: [], rocks: [], blasts: [], score: 0, lives, shield: 0, ticks: 0 });
const seconds = () => game.ticks / ticksPerSecond;
const key = (name) => held[name] || pressed[name] || 0;
const collide = (rock, other) => touches(other.x - rock.x, other.y - rock.y, rock.radius, other.radius);
const distance = (a, b) => Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
const nearestRock = (to) => game.rocks.reduce((a, b) => (distance(to, b) < distance(to, a) ? b : a), game.rocks[0]);
const rotationTo = (place) => mod(degrees(Math.atan2(place.y - game.ship.y, place.x - game.ship.x)) + 90, 360);

function move(thing) {
  const { kind, x, y, radius, rotation, speed } = thing;
  const goal = kind === "rock" ? game.ship : nearestRock(thing) || thing;
  const last = thing.lastMove || [speed * Math.sin(radians(rotation)), -speed * Math.cos(radians(rotation))];
  const kinds = ["ship", "shot", "rock"].map((name) => Number(kind === name));
  const age = thing.moves / ticksPerSecond;
  const next = oneMove(x, y, rotation, speed, seconds(), age, radius, ...kinds, ...last, goal.x - x, goal.y - y);
  thing.lastMove = [next[0] - x, next[1] - y];
  thing.moves += 1;
  [thing.x, thing.y] = wrap(...next);
}
function flyShip(ship) {
  const bearing = game.rocks.length > 0 ? rotationTo(nearestRock(ship)) : mod(ship.rotation, 360);
  ship.rotation = turned(ship.rotation, turnRate, key("ArrowRight"), key("ArrowLeft"), ship.speed, bearing, seconds());
  ship.speed = speedAfter(ship.speed, thrust, maxSpeed, key("ArrowUp"), key("ArrowDown"), seconds());
  move(ship);
  if (pressed[" "]) game.shots.push(circle("shot", ship.x, ship.y, shotRadius, ship.rotation, shotReach(ship.speed, shotSpeed, 1)));
}

// A rock that is big enough breaks into smaller ones.
function breakUp(rock, shot) {
  game.rocks.splice(game.rocks.indexOf(rock), 1);
  game.shots.splice(game.shots.indexOf(shot), 1);
  game.blasts.push({ ...rock, light: 1 });
  game.score += 1;
  for (let k = 0; splits(rock.radius, minRadius) && k < fragments && game.rocks.length < mostAsteroids; k++) {
    const rotation = fragmentRotation(shot.rotation, k, spread, fragments, seconds());
    game.rocks.push(circle("rock", rock.x, rock.y, fragmentRadius(rock.radius, fragments), rotation, asteroidSpeed));
  }
}

// One tick: the ship, the shots, a new wave, the rocks, and then a crash.
function tick() {
  game.blasts = game.blasts.filter((blast) => (blast.light -= 0.07) > 0);
  game.shield = Math.max(0, game.shield - 1);
  if (game.lives > 0) flyShip(game.ship);
  else if (pressed[" "] && game.blasts.length === 0) newGame();
  pressed = {};
  game.shots = game.shots.filter((shot) => shot.moves < shotLife);
  game.shots.forEach(move);
  const newRock = () => circle("rock", ...waveStart, waveRadius, Math.floor(360 * Math.random()), asteroidSpeed);
  if (game.rocks.length === 0) game.rocks = Array.from({ length: waveSize }, newRock);
  for (const rock of [...game.rocks]) { // A copy of the list, so new fragments wait for the next tick.
    move(rock);
    const shot = game.shots.find((shot) => collide(rock, shot));
    if (shot) breakUp(rock, shot);
  }
  if (shipCollides && game.lives > 0 && game.shield === 0 && game.rocks.some((rock) => collide(rock, game.ship))) {
    game.blasts.push({ ...game.ship, radius: 3 * shipRadius, light: 1 });
    Object.assign(game, { ship: newShip(), lives: game.lives - 1, shield: shieldTicks });
  }
  game.ticks += 1;
  draw(document.getElementById("art"));
}

// A sprite is a frame of the picture, turned, and as wide as its circle.
function drawSprite(art, { x, y, radius, rotation }, frames) {
  const [left, top, size] = frames[frameAt(seconds(), frameRate, frames.length)];
  pen.translate(x, y);
  pen.rotate(radians(rotation));
  pen.drawImage(art, left, top, size, size, -radius, -radius, 2 * radius, 2 * radius);
  pen.resetTransform();
}
function write(words, x, y, size, textAlign) {
  Object.assign(pen, { fillStyle: "white", font: `bold ${size}px sans-serif`, textAlign });
  pen.fillText(words, x, y);
}
function draw(art) {
  pen.imageSmoothingEnabled = false;
  pen.drawImage(art, 0, 0);
  for (const { x, y, radius, light } of game.blasts) {
    pen.fillStyle = `hsl(${50 * light} 100% 65% / ${light * light})`;
    pen.beginPath();
    pen.arc(x, y, radius * (2 - light), 0, 2 * Math.PI);
    pen.fill();
  }
  for (const rock of game.rocks) drawSprite(art, rock, rockFrames);
  for (const shot of game.shots) drawSprite(art, shot, shotFrames);
  if (game.lives > 0 && game.shield % 8 < 4) drawSprite(art, game.ship, held.ArrowUp ? shipFrames : [shipFrames[0]]);
  write(game.score, 6, 17, 14, "left");
  if (shipCollides) write("▲".repeat(game.lives), width - 6, 16, 10, "right");
  if (game.lives === 0) write(gameOver, width / 2, height / 2 - 10, 24, "center");
  if (game.lives === 0) write(playAgain, width / 2, height / 2 + 14, 10, "center");
}

canvas.onpointerdown = (event) => {
  const scale = width / canvas.clientWidth;
  game.ship.rotation = Math.round(rotationTo({ x: event.offsetX * scale, y: event.offsetY * scale })) % 360;
  pressed[" "] = 1;
};
onkeydown = (event) => {
  if (event.key in held) held[event.key] = pressed[event.key] = 1;
  return !(event.key in held); // The game's keys must not scroll the page.
};
onkeyup = (event) => {
  if (event.key in held) held[event.key] = 0;
};
onload = () => {
  newGame();
  setInterval(tick, 1000 / ticksPerSecond);
};
