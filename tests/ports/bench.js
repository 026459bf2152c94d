// node bench.js PAGE.html: the page's start and frame rates, with the processor slowed four times.
"use strict";
const { pathToFileURL } = require("url");
const { desktop, pause, withPage } = require("./page.js");

// A frame counts if the program has put any pixels on the page since the one before.
const counter = `
  window.frameCount = 0;
  const put = CanvasRenderingContext2D.prototype.putImageData;
  let isNew = false;
  CanvasRenderingContext2D.prototype.putImageData = function (...parts) {
    if (!window.firstPaint) requestAnimationFrame(() => (window.firstPaint ??= performance.now()));
    isNew = true;
    return put.apply(this, parts);
  };
  (function count() {
    frameCount += isNew;
    isNew = false;
    requestAnimationFrame(count);
  })();`;
const lessons = {
  buffer: { params: { demo: "fire" } },
  sheet: {},
  crater: { params: { autoFire: true } },
  asteroids: { params: { headStart: true } },
  snake: { params: { practice: true } },
};

async function start(page) {
  // Chromium has work of its own at first.
  await pause(3000);
  await page.send("Page.enable");
  await page.send("Page.addScriptToEvaluateOnNewDocument", { source: counter });
  await page.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.load(pathToFileURL(process.argv[2]).href);
  console.log(`First paint, with nothing cached: ${Math.round(await page.run("firstPaint"))} ms`);
}

async function play(page) {
  await start(page);
  await page.send("Performance.enable");
  const busySeconds = async () => (await page.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  for (const [lesson, scene] of Object.entries(lessons)) {
    await page.run(`host.program.FS.writeFile("/scene", '${JSON.stringify({ version: 2, lesson, ...scene })}'),
      host.program.openFiles(["/scene"])`);
    await pause(2000);
    // The asteroids tick only 20 times a second, so they are played at four times that.
    if (lesson === "asteroids") {
      await page.tap("speed");
      for (const key of ["End", "Enter"]) await page.press(key);
    }
    await page.tap("play");
    await pause(1500);
    const [busy, first] = [await busySeconds(), await page.run("[frameCount, performance.now()]")];
    await pause(4000);
    const [last, spent] = [await page.run("[frameCount, performance.now()]"), (await busySeconds()) - busy];
    const frames = last[0] - first[0];
    console.log(`${lesson}: ${((1000 * frames) / (last[1] - first[1])).toFixed(0)} frames a second, ` +
      `${((1000 * spent) / frames).toFixed(1)} ms of work each`);
  }
}

(async () => {
  for (const work of [start, start, start, start, play]) await withPage(desktop, "id", work);
})();
