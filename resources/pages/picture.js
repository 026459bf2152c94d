// Numbers to play with.
//@ settings width height
//@ values start

// The formulas.
//@ helpers round
//@ formula index indexOf
//@ formula picture picture

const canvas = document.getElementById("canvas");
canvas.width = width;
canvas.height = height;
const pen = canvas.getContext("2d");
// The buffer is one long row, with four bytes for each pixel: red, green, blue and alpha.
const buffer = pen.createImageData(width, height);
const bytes = buffer.data;
let [clickX, clickY] = start;
let isPlaying = true;
let ticks = 0;

// Ask the formula about each pixel in turn, and store what it answers.
function frame() {
  if (isPlaying) ticks += 1;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [red, green, blue] = picture(x, y, width, height, ticks / 60, clickX, clickY);
      const i = 4 * indexOf(x, y, width);
      bytes[i] = round(red);
      bytes[i + 1] = round(green);
      bytes[i + 2] = round(blue);
      bytes[i + 3] = 255;
    }
  }
  pen.putImageData(buffer, 0, 0);
}

canvas.onpointerdown = canvas.onpointermove = (event) => {
  if (event.buttons === 0) return;
  clickX = Math.floor((event.offsetX * width) / canvas.clientWidth);
  clickY = Math.floor((event.offsetY * width) / canvas.clientWidth);
};
onkeydown = (event) => {
  if (event.key === " ") isPlaying = !isPlaying;
  return event.key !== " "; // Otherwise Space would scroll the page.
};
onkeyup = () => {};
onload = () => setInterval(frame, 1000 / 60);
