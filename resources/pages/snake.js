// Numbers to play with.
//@ settings segments segmentLength bodyWidth speedDivisor wallMargin
//@ settings appleRadius appleLife appleChance maxApples growth
//@ values boardSide ticksPerSecond firstOfBody almostZero appleBorder words applePicture

// The formulas.
//@ helpers clamp
//@ formula end endOf
//@ formula arrival isInBox
//@ formula heading heading
//@ formula advance speed
//@ formula angle segmentAngle
//@ formula slide startBehind
//@ formula wall isInWall
//@ formula meeting meeting
//@ formula crossing isCrossing
//@ formula reach isWithinReach
//@ formula worth worth
//@ formula growth grown

const canvas = document.getElementById("canvas");
const pen = canvas.getContext("2d");
const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);
const turnBetween = (from, to) => Math.atan2(Math.sin(to - from), Math.cos(to - from));
const randomPlace = () => appleBorder + Math.floor(Math.random() * (boardSide - 2 * appleBorder));
let chain, head, target, arrived, pointer, course, apples, score, ticks, state;

// A segment stores its start and its angle. Its end follows from them.
const endOfSegment = (segment) => endOf(...segment.start, segmentLength, segment.angle);
function newGame() {
  const nose = segments * segmentLength < boardSide ? segments * segmentLength : boardSide / 2;
  chain = Array.from({ length: segments }, (_, i) => ({ start: [nose - (i + 1) * segmentLength, boardSide / 2], angle: 0 }));
  head = chain[0];
  target = [nose + 5 * segmentLength, boardSide / 2];
  apples = [];
  arrived = pointer = false;
  course = score = ticks = 0;
  state = "playing";
}

// The target swings round to the pointer in an arc, so that the head never turns back at once.
function steer() {
  const wanted = Math.atan2(pointer[1] - head.start[1], pointer[0] - head.start[0]);
  course += clamp(turnBetween(course, wanted), -1 / speedDivisor, 1 / speedDivisor);
  target = endOf(...head.start, distance(head.start, pointer), course);
  arrived = false;
}

// The head turns and takes a step. Then each segment follows the one ahead of it.
function move(t) {
  const dx = target[0] - head.start[0];
  const dy = target[1] - head.start[1];
  arrived = arrived || isInBox(dx, dy, segmentLength);
  head.angle = heading(head.angle, dx, dy, Number(arrived), turnBetween(head.angle, Math.atan2(dy, dx)), t);
  head.start = endOf(...head.start, speed(segmentLength, speedDivisor, Math.hypot(dx, dy), t), head.angle);
  for (let i = 1; i < chain.length; i++) {
    chain[i].angle = segmentAngle(...chain[i].start, ...chain[i - 1].start, chain[i - 1].angle, i, t);
    chain[i].start = startBehind(...chain[i - 1].start, segmentLength, chain[i].angle);
  }
}

// Two segments cross when their lines meet at a place that lies on both.
function crossesHead(segment) {
  const [ax, ay] = endOf(0, 0, segmentLength, head.angle);
  const [bx, by] = endOf(0, 0, segmentLength, segment.angle);
  if (Math.abs(ax * by - ay * bx) < almostZero) return false;
  return isCrossing(...meeting(ax, ay, bx, by, segment.start[0] - head.start[0], segment.start[1] - head.start[1]));
}

// The body eats an apple for part of its life, and the head for all of it.
function canEat(apple, first, last, t) {
  const joints = [endOfSegment(chain[first]), ...chain.slice(first, last).map((segment) => segment.start)];
  const nearest = joints.reduce((best, joint) => (distance(joint, apple.place) < distance(best, apple.place) ? joint : best));
  return isWithinReach(...apple.place, ...nearest, appleRadius, Number(first === 0 && nearest === joints[0]), apple.life, head.angle, t);
}
function eat(t) {
  let eaten = 0;
  for (const apple of apples) {
    const byBody = chain.length > firstOfBody && canEat(apple, firstOfBody, chain.length, t);
    if (!byBody) apple.life -= 1;
    if (byBody || (apple.life > 0 && canEat(apple, 0, 0, t))) {
      score += byBody ? worth(apple.life) : apple.life;
      apple.life = 0;
      eaten += 1;
    }
  }
  apples = apples.filter((apple) => apple.life > 0);
  const count = eaten > 0 ? grown(chain.length, growth, eaten, t) : chain.length;
  chain = chain.slice(0, count);
  while (chain.length < count) {
    const tail = chain[chain.length - 1];
    chain.push({ start: startBehind(...tail.start, segmentLength, tail.angle), angle: tail.angle });
  }
}

function tick() {
  const t = ticks++ / ticksPerSecond;
  if (pointer) steer();
  move(t);
  if (arrived) pointer = false;
  if (isInWall(...endOfSegment(head), wallMargin)) state = "hitWall";
  else if (chain.slice(firstOfBody).some(crossesHead)) state = "bitItself";
  else eat(t);
  // Now and then an apple appears, at a random spot away from the snake.
  const apple = { place: [randomPlace(), randomPlace()], life: appleLife };
  if (apples.length < maxApples && Math.random() < appleChance && !canEat(apple, 0, chain.length, t)) apples.push(apple);
}

// Each frame is painted afresh, from back to front.
function line(from, to, width, colour) {
  Object.assign(pen, { lineWidth: width, strokeStyle: colour, lineCap: "round" });
  pen.beginPath();
  pen.moveTo(...from);
  pen.lineTo(to[0] + 0.01, to[1]);
  pen.stroke();
}
function write(text, y, size) {
  Object.assign(pen, { font: `bold ${size}px sans-serif`, fillStyle: "white", textAlign: "center" });
  pen.fillText(text, boardSide / 2, y);
}
function draw() {
  const side = applePicture.radii * appleRadius;
  Object.assign(pen, { fillStyle: "#0d222e", strokeStyle: "hotpink", lineWidth: 2 * wallMargin, imageSmoothingEnabled: false });
  pen.fillRect(0, 0, boardSide, boardSide);
  pen.strokeRect(0, 0, boardSide, boardSide);
  for (const { place, life } of apples) {
    line(place, place, 2 * appleRadius + (16 * life) / appleLife, "#ff804030");
    const frame = applePicture.frames[Math.floor((applePicture.rate * ticks) / ticksPerSecond) % applePicture.frames.length];
    if (frame) pen.drawImage(document.getElementById("art"), ...frame, place[0] - side / 2, place[1] - side / 2, side, side);
    else line(place, place, 2 * appleRadius, "#ff8040");
  }
  chain.forEach((segment, i) => line(segment.start, endOfSegment(segment), bodyWidth, i % 2 ? "#28cd8c" : "#96ff82"));
  const nose = endOfSegment(head);
  line(nose, nose, 5 + 1.4 * bodyWidth, "#96ff82");
  const eyes = [-1, 1].map((turn) => endOf(...nose, 1.5 + 0.4 * bodyWidth, head.angle + turn));
  for (const eye of eyes) line(eye, eye, 1.5 + 0.4 * bodyWidth, "black");
  write(`${words.score}: ${score}`, 36, 22);
  if (state !== "playing") write(words[state], 170, 32);
  if (state !== "playing") write(words.play, 205, 18);
}

canvas.onpointermove = (event) => {
  pointer = [event.offsetX, event.offsetY].map((pixels) => (pixels * boardSide) / canvas.clientWidth);
};
canvas.onpointerdown = (event) => {
  if (state !== "playing") newGame();
  canvas.onpointermove(event);
};
onload = () => {
  canvas.width = canvas.height = 2 * boardSide;
  canvas.style.cssText = "max-width: 80vh; image-rendering: auto";
  pen.scale(2, 2);
  newGame();
  state = "waiting";
  setInterval(() => {
    if (state === "playing") tick();
    draw();
  }, 1000 / ticksPerSecond);
};
