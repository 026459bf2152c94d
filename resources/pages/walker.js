// Numbers to play with.
//@ settings fps speed scale
//@ values ticksPerSecond jumpTicks longestJump usualFps width height ground startX widest tallest

// The formulas.
//@ helpers mod
//@ formula frame frameAt
//@ formula position nextPosition
//@ formula jump jumpY
//@ formula pivot cornerFor

const canvas = document.getElementById("canvas");
const pen = canvas.getContext("2d");
canvas.width = width;
canvas.height = height + tallest + 4;
const skyColours = ["#242860", "#323478", "#4a3e8c", "#704a96", "#a45892", "#dc7882"];
const walker = { x: startX, y: ground, heading: 1, frame: 0, sinceJump: longestJump };
const star = { x: startX, y: 0 };
let atlas;
let clock = 0;
let score = 0;

const standingHeight = () => rectangles[walker.frame][5] * scale;
const jumpLeft = (ticks) => Math.max(0, jumpTicks - ticks) / jumpTicks;
const feetAfter = (ticks) => jumpY(ground, jumpLeft(ticks), ticks / ticksPerSecond, clock / ticksPerSecond);

// A new jump must wait until the last one has landed.
function jump() {
  const hasLanded = Math.abs(feetAfter(walker.sinceJump) - feetAfter(longestJump)) < 1;
  if (jumpLeft(walker.sinceJump) === 0 && hasLanded) walker.sinceJump = 0;
}

// Imported frames each have a duration of their own.
function frameByDuration() {
  const loop = playlist[playlist.length - 1][1];
  const milliseconds = ((1000 * clock * fps) / (usualFps * ticksPerSecond)) % loop;
  return playlist.find(([frame, end]) => end > milliseconds)[0];
}

// One tick of the walk: move on, keeping the decimals, and choose the frame.
function walk() {
  clock += 1;
  walker.sinceJump = Math.min(walker.sinceJump + 1, longestJump);
  const t = clock / ticksPerSecond;
  const u = jumpLeft(walker.sinceJump);
  const x = nextPosition(walker.x, walker.heading, speed, t, u);
  // Once it is wholly out of the view, it comes back in at the other side.
  const lap = width + widest * scale;
  walker.x = x - lap * Math.floor((x + (widest * scale) / 2) / lap);
  walker.y = feetAfter(walker.sinceJump);
  walker.frame = frameAt(t, fps, rectangles.length, walker.x, walker.heading, u);
  if (playlist.length > 0) walker.frame = frameByDuration();
}

// A new star hangs somewhere else, a little above the walker's head.
function moveStar() {
  star.x = 10 + Math.floor(mod(star.x + 40 + 70 * Math.random(), width - 20));
  star.y = Math.max(3, Math.round(ground - standingHeight() - 4 - 10 * Math.random()));
}

// The star is caught when the top of the frame reaches it.
function catchStar() {
  const head = walker.y - standingHeight();
  if (Math.abs(walker.x - star.x) < 10 && head < star.y && star.y < walker.y) {
    score += 1;
    moveStar();
  }
}

function box(colour, x, y, w, h) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, w, h);
}

function drawStar(x, y, arm) {
  box("#f5e06a", x - arm, y, 2 * arm + 1, 1);
  box("#f5e06a", x, y - arm, 1, 2 * arm + 1);
  if (arm > 1) box("#fff8d0", x - 1, y - 1, 3, 3);
}

// The sky, two rows of hills and the ground, from the back to the front.
function drawScenery() {
  for (let band = 0; band < skyColours.length; band++) {
    box(skyColours[band], 0, Math.floor((band * ground) / 7), width, ground);
  }
  for (let x = 0; x < width; x++) {
    box("#344e76", x, Math.round(ground - 13 + 4 * Math.sin(x / 19)), 1, 20);
    box("#245860", x, Math.round(ground - 5 + 2 * Math.sin(x / 8)), 1, 20);
  }
  box("#54343e", 0, ground, width, height - ground);
  box("#84d068", 0, ground, width, 2);
}

// Subtract the pivot, and copy one rectangle of the atlas. To face left, mirror it.
function drawWalker() {
  const [x, y, w, h, pivotX, pivotY] = rectangles[walker.frame];
  const [left, top] = cornerFor(0, 0, Math.round(pivotX * scale), Math.round(pivotY * scale));
  pen.translate(Math.round(walker.x), Math.round(walker.y));
  pen.scale(walker.heading, 1);
  pen.drawImage(atlas, x, y, w, h, left, top, w * scale, h * scale);
  pen.resetTransform();
}

// Below the view: as many frames as fit, with a bar under the one in use.
function drawFrames() {
  box("#161628", 0, height, width, canvas.height - height);
  const fitting = Math.max(1, Math.floor(width / widest));
  const first = walker.frame - (walker.frame % fitting);
  for (let i = first; i < first + fitting && i < rectangles.length; i++) {
    const [x, y, w, h] = rectangles[i];
    pen.drawImage(atlas, x, y, w, h, (i - first) * widest, height + 1, w, h);
  }
  box("#f5e06a", (walker.frame - first) * widest, canvas.height - 2, widest, 2);
}

function tick() {
  walk();
  catchStar();
  pen.imageSmoothingEnabled = false;
  drawScenery();
  drawStar(star.x, star.y, clock % 40 < 20 ? 3 : 2);
  for (let caught = 0; caught < score; caught++) drawStar(3 + 4 * caught, ground + 5, 1);
  drawWalker();
  drawFrames();
}

canvas.onpointerdown = (event) => {
  const across = (event.offsetX * width) / canvas.clientWidth - walker.x;
  if (Math.abs(across) < (widest * scale) / 2) jump();
  else walker.heading = Math.sign(across);
};
onkeydown = (event) => {
  if (event.key === "ArrowLeft") walker.heading = -1;
  else if (event.key === "ArrowRight") walker.heading = 1;
  else if (event.key === "ArrowUp" || event.key === " ") jump();
  else return true;
  return false; // These keys must not scroll the page.
};
onkeyup = () => {};
onload = () => {
  atlas = document.getElementById("art");
  moveStar();
  setInterval(tick, 1000 / ticksPerSecond);
};

// Each frame of the atlas: x, y, width, height, and its pivot's x and y.
//@ values rectangles
// For imported art: each frame in turn, and the millisecond at which it ends.
//@ values playlist
