// Numbers to play with.
//@ settings width height count particleRadius particleAlpha speed life blueShift
//@ settings radius red green blue alpha glowRadius
//@ values startsWithSmoke

// The formulas.
//@ helpers round bayer
//@ formula index indexOf
//@ formula visible isVisible
//@ formula disc isInside
//@ formula dither isKept
//@ formula overAlpha overAlpha
//@ formula over over
//@ formula additiveAlpha additiveAlpha
//@ formula additive additive
//@ formula flight flightDistance
//@ formula fade fade
//@ formula flamePath flamePath
//@ formula flameSize flameSize
//@ formula flameColour flameColour
//@ formula bluer bluer
//@ formula flameStrength flameStrength

const canvas = document.getElementById("canvas");
canvas.width = width;
canvas.height = height;
const pen = canvas.getContext("2d");
// The buffer is one long row, with four bytes for each pixel: red, green, blue and alpha.
const buffer = pen.createImageData(width, height);
const bytes = buffer.data;
const paint = { alpha: overAlpha, channel: over };
const light = { alpha: additiveAlpha, channel: additive };
const particles = [];
let baseX = width / 2;
let baseY = height * 0.92;
let hasSmoke = startsWithSmoke;
let time = 0;

// One pixel: read what is there, mix the colour into it, and write the result back.
function blendPixel(x, y, colour, a, blend) {
  if (x < 0 || x >= width || y < 0 || y >= height || a <= 0) return;
  const i = 4 * indexOf(x, y, width);
  const pa = bytes[i + 3] / 255;
  const A = blend.alpha(a, pa);
  for (let channel = 0; channel < 3; channel++) {
    bytes[i + channel] = round(blend.channel(colour[channel], a, bytes[i + channel], pa, A, x, y, time));
  }
  bytes[i + 3] = round(255 * A);
}

// Visit each pixel of the square round a centre.
function visitSquare(centreX, centreY, r, visit) {
  const reach = Math.ceil(r);
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) visit(round(centreX) + dx, round(centreY) + dy, dx, dy);
  }
}

// A disc is every pixel that passes a test.
function drawDisc(centreX, centreY, r, colour, a, blend) {
  if (!isVisible(r, a)) return;
  visitSquare(centreX, centreY, r, (x, y, dx, dy) => {
    if (isInside(dx, dy, r, time)) blendPixel(x, y, colour, a, blend);
  });
}

// A dither disc fades with one colour, by painting fewer pixels near its rim.
function drawDitherDisc(centreX, centreY, r, colour, a, blend) {
  visitSquare(centreX, centreY, r, (x, y, dx, dy) => {
    if (isKept(dx, dy, r, a, bayer(x, y))) blendPixel(x, y, colour, 1, blend);
  });
}

// t is the share of its life gone by. Each particle has three random numbers of its own.
const newParticle = (t) => ({ t, u1: Math.random(), u2: Math.random(), u3: Math.random() });

function drawFlame({ t, u1, u2, u3 }) {
  const [x, y] = flamePath(t, flightDistance(speed, life), u1, u2, u3, time);
  const r = flameSize(t, particleRadius, u1, u2, u3, time);
  const a = fade(flameStrength(t), particleAlpha);
  const [R, G, B] = flameColour(t, u1, u2, u3, time);
  const [newR, newB] = bluer(R, B, blueShift);
  drawDisc(baseX + x, baseY + y, r, [Math.max(0, newR), G, Math.min(255, newB)], a, light);
}

// Smoke takes the same path as a flame, but goes farther, and mixes like paint.
function drawSmoke({ t, u1, u2, u3 }) {
  const [x, y] = flamePath(t, 1.6 * flightDistance(speed, life), u1, u2, u3, time);
  drawDisc(baseX + x, baseY + y, 3 * t * particleRadius, [120, 120, 135], fade(1 - t, particleAlpha), paint);
}

// Each frame: clear the buffer, draw everything again, and hand it to the screen once.
function frame() {
  time += 1 / 60;
  for (let i = 0; i < particles.length; i++) {
    particles[i].t += 1 / 60 / life;
    if (particles[i].t >= 1) particles[i] = newParticle(particles[i].t % 1);
  }
  bytes.fill(0);
  // Your brush paints the sun.
  drawDitherDisc(width * 0.85, height * 0.22, glowRadius + radius, [red, green, blue], 0.5, paint);
  drawDisc(width * 0.85, height * 0.22, radius, [red, green, blue], alpha, paint);
  if (hasSmoke) particles.filter((particle, i) => i % 4 === 0).forEach(drawSmoke);
  particles.forEach(drawFlame);
  pen.putImageData(buffer, 0, 0);
}

canvas.onpointerdown = canvas.onpointermove = (event) => {
  if (event.buttons === 0) return;
  baseX = (event.offsetX * width) / canvas.clientWidth;
  baseY = (event.offsetY * width) / canvas.clientWidth;
};
onkeydown = (event) => {
  if (event.key === " ") hasSmoke = !hasSmoke;
  return event.key !== " "; // Otherwise Space would scroll the page.
};
onkeyup = () => {};
onload = () => {
  for (let i = 0; i < count; i++) particles.push(newParticle(i / count));
  setInterval(frame, 1000 / 60);
};
