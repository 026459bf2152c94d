// Numbers to play with.
//@ settings rocketRadius rocketDamage rocketSplash irr lobes teeth
//@ settings bulletRadius bulletDamage bulletIrr reach
//@ settings baseHp hardness imageHardness areaShare lostShare push gravity
//@ values bombRadius bombDamage bombSplash gun bores boreIrr weakestWave farthestEdge hop pieceSeconds
// Each element of the page: x, y, width, height, and whether it is an image.
//@ values rectangles

// The formulas.
//@ helpers clamp
//@ formula waves waves
//@ formula edge edge
//@ formula within isWithin
//@ formula tunnel boreDistance
//@ formula area area
//@ formula hp hitPoints
//@ formula splash splashDamage
//@ formula size canDetach
//@ formula riddled lostTooMuch
//@ formula launch launchSpeed
//@ formula fall fallen

const weapons = {
  1: { r: bulletRadius, irr: bulletIrr, damage: bulletDamage, splash: 0, tunnels: true },
  2: { r: rocketRadius, irr: irr, damage: rocketDamage, splash: rocketSplash },
  3: { r: bombRadius, irr: irr, damage: bombDamage, splash: bombSplash },
};
const canvas = document.getElementById("canvas");
const pen = canvas.getContext("2d");
const width = (canvas.width = rectangles[0][2]);
const height = (canvas.height = rectangles[0][3]);
const random = (low, high) => low + Math.random() * (high - low);
let weapon = weapons[2];
let page, owners, solid, elements, pieces;

// Every cell has a colour and an owner, and is solid or a hole.
function newPage() {
  pen.drawImage(document.getElementById("art"), 0, 0);
  page = pen.getImageData(0, 0, width, height);
  solid = new Array(width * height).fill(true);
  owners = [];
  pieces = [];
  elements = rectangles.map(([x, y, w, h, isImage]) => {
    const hp = hitPoints(baseHp, isImage ? imageHardness : hardness, area(w, h));
    return { x, y, w, h, hp, damage: 0, lost: 0, cells: 0, attached: true };
  });
  for (const element of elements) {
    for (let y = element.y; y < element.y + element.h; y++) {
      for (let x = element.x; x < element.x + element.w; x++) owners[y * width + x] = element;
    }
  }
  for (const owner of owners) owner.cells += 1;
}
const isSolid = (x, y) => x >= 0 && x < width && y >= 0 && y < height && solid[y * width + x];
function removeCell(x, y) {
  solid[y * width + x] = false;
  page.data.set([30, 26, 44], 4 * (y * width + x));
}

// Random strengths and phases make each hole different.
function randomWaves() {
  const turn = 2 * Math.PI;
  return [random(weakestWave, 1), random(weakestWave, 1), random(0, turn), random(0, turn), random(0, turn)];
}

// A hole is every solid cell whose centre lies within the edge.
function carve(centreX, centreY, r, roughness, hit) {
  const own = randomWaves();
  const far = farthestEdge * r + 2;
  for (let y = Math.floor(centreY - far); y <= centreY + far; y++) {
    for (let x = Math.floor(centreX - far); x <= centreX + far; x++) {
      if (!isSolid(x, y)) continue;
      const dx = x + 0.5 - centreX;
      const dy = y + 0.5 - centreY;
      const theta = Math.atan2(dy, dx);
      const R = edge(r, roughness, waves(theta, lobes, teeth, ...own), theta);
      const i = y * width + x;
      if (isWithin(dx, dy, R)) {
        removeCell(x, y);
        owners[i].lost += 1;
        hit.add(owners[i]);
      } else if (isWithin(dx, dy, R + 1.5)) {
        for (let channel = 0; channel < 3; channel++) page.data[4 * i + channel] *= 0.4; // The rim is burnt.
      }
    }
  }
}

// One shot: first the cells, then the elements that own them.
function fire(x, y) {
  const hit = new Set();
  carve(x, y, weapon.r, weapon.irr, hit);
  const flown = Math.hypot(x - gun[0], y - gun[1]) || 1;
  for (const [j, size] of weapon.tunnels ? bores : []) {
    const along = boreDistance(j, weapon.r, reach) / flown;
    const boreX = x + along * (x - gun[0]);
    const boreY = y + along * (y - gun[1]);
    if (isSolid(Math.floor(boreX), Math.floor(boreY))) carve(boreX, boreY, size * weapon.r, boreIrr, hit);
  }
  for (const element of elements) {
    const nearX = clamp(x, element.x, element.x + element.w);
    const nearY = clamp(y, element.y, element.y + element.h);
    const feels = weapon.splash > 0 && element.attached && element !== elements[0];
    const shake = feels ? splashDamage(weapon.damage, Math.hypot(x - nearX, y - nearY), weapon.splash) : 0;
    if (!hit.has(element) && shake <= 0) continue;
    element.damage += hit.has(element) ? weapon.damage : shake;
    const givesWay = element.damage >= element.hp || lostTooMuch(element.lost, lostShare, element.cells);
    if (givesWay && canDetach(area(element.w, element.h), areaShare)) detach(element, x, y);
  }
}

// What is left of an element leaves the grid, and becomes a sprite that flies.
function detach(element, impactX, impactY) {
  element.attached = false;
  const sprite = Object.assign(document.createElement("canvas"), { width: element.w, height: element.h });
  const pixels = pen.createImageData(element.w, element.h);
  for (let y = 0; y < element.h; y++) {
    for (let x = 0; x < element.w; x++) {
      const i = (element.y + y) * width + element.x + x;
      if (!solid[i] || owners[i] !== element) continue;
      pixels.data.set(page.data.slice(4 * i, 4 * i + 4), 4 * (y * element.w + x));
      removeCell(element.x + x, element.y + y);
    }
  }
  sprite.getContext("2d").putImageData(pixels, 0, 0);
  const x = element.x + element.w / 2;
  const y = element.y + element.h / 2;
  const v = launchSpeed(push, area(element.w, element.h)) / (Math.hypot(x - impactX, y - impactY) || 1);
  pieces.push({ sprite, x, y, vx: v * (x - impactX), vy: v * (y - impactY) - hop, spin: random(-3, 3), t: 0 });
}

// A frame is a copy of the page, with whatever is passing drawn over it.
function frame() {
  pen.putImageData(page, 0, 0);
  pen.imageSmoothingEnabled = false;
  pieces = pieces.filter((piece) => piece.t < pieceSeconds);
  for (const piece of pieces) {
    piece.t += 1 / 60;
    pen.translate(piece.x + piece.vx * piece.t, fallen(piece.y, piece.vy, gravity, piece.t));
    pen.rotate(piece.spin * piece.t);
    pen.drawImage(piece.sprite, -piece.sprite.width / 2, -piece.sprite.height / 2);
    pen.resetTransform();
  }
}

canvas.onpointerdown = (event) => {
  const scale = width / canvas.clientWidth;
  fire(event.offsetX * scale, event.offsetY * scale);
};
onkeydown = (event) => (event.key === "0" ? newPage() : (weapon = weapons[event.key] || weapon));
onkeyup = () => {};
onload = () => {
  newPage();
  setInterval(frame, 1000 / 60);
};
