// node check.js PAGE.html: uses the shipped page as a student would, on a computer and on a phone.
"use strict";
const assert = require("assert");
const { readdirSync, readFileSync, writeFileSync } = require("fs");
const { createServer } = require("http");
const path = require("path");
const { pathToFileURL } = require("url");
const { desktop, phone, pause, withPage } = require("./page.js");

const file = process.argv[2];
const fromDisk = pathToFileURL(file).href;
const rule = "R = r * 2";

function assertHolds(actual, expected, where) {
  if (typeof expected === "number") {
    assert.ok(Math.abs(actual - expected) <= 1e-6, `${where}: ${actual} is not ${expected}`);
  } else if (expected === null || typeof expected !== "object") {
    assert.strictEqual(actual, expected, where);
  } else {
    assert.strictEqual(actual.length, expected.length, where);
    Object.keys(expected).forEach((key) => assertHolds(actual[key], expected[key], `${where}/${key}`));
  }
}

const hasShot = ({ scene }) => scene.events.some((event) => event.do === "fire");
const hasRule = ({ scene }) => JSON.stringify(scene).includes(rule);

async function givesTheStoredStates(page) {
  const cases = path.join(__dirname, "../lessons/cases");
  for (const name of readdirSync(cases).filter((each) => each.endsWith(".expected.json"))) {
    const scene = path.join(cases, name.replace(".expected", ""));
    const { lesson, ticks = 1 } = JSON.parse(readFileSync(scene));
    await page.drop(scene);
    const { state } = await page.scene((now) => now.isIdle && now.scene.lesson === lesson && now.scene.ticks === ticks);
    assertHolds(state, JSON.parse(readFileSync(path.join(cases, name))), name);
  }
}

async function worksAndComesBack(page, screen, savedName) {
  const look = (name) => page.look(`${screen.mobile ? "phone" : "desktop"}-${name}`);
  const keyboard = () => page.run("document.activeElement.inputMode");
  await look("start");
  const crater = path.join(page.folder, "empty.json");
  writeFileSync(crater, '{"version": 2, "lesson": "crater"}');
  await page.drop(crater);
  await page.tap("canvas", 0.35, 0.4);
  await page.scene(hasShot);
  assert.strictEqual(await keyboard(), "none");

  await page.tap("stepThrough");
  await page.tap("nextNew");
  await page.scene(({ scene }) => scene.step?.operation === "carve");
  await look("step");
  await page.tap("stepThrough");

  await page.tap("makeTab");
  await page.tap("text");
  assert.strictEqual(await keyboard(), "text");
  // A phone's keyboard takes its room from the page.
  await page.send("Emulation.setDeviceMetricsOverride", { ...screen, height: screen.mobile ? 420 : screen.height });
  await pause(400);
  await page.press("a", true);
  await page.type(rule);
  await page.scene(hasRule);
  assert.ok((await page.widget("text")).isInView);
  await look("rule");
  await page.send("Emulation.setDeviceMetricsOverride", screen);
  await pause(400);

  await page.press("s", true);
  const saved = await page.download(savedName);
  assert.ok(hasRule({ scene: JSON.parse(saved) }));

  await page.tap("exercisesTab");
  await page.tap("fields", 0.75);
  await page.type("1");
  await page.press("Enter");
  assert.match((await page.widget("verdict")).text, /✗/);
  await look("answer");
  // Qt's own way to open this menu would stop the page.
  await page.tap(screen.mobile ? "allMenus" : "more");
  await look("menu");
  await page.press("Escape");
  await page.tap("articleTab");

  await page.load();
  await page.scene((now) => hasShot(now) && hasRule(now));
  const progress = JSON.parse(await page.run(`host.program.FS.readFile("/kept/progress.json", { encoding: "utf8" })`));
  assert.strictEqual(progress.results[0].tries, 1);
  await page.drop(crater);
  await page.scene((now) => !hasShot(now));
  await page.drop(path.join(page.folder, savedName));
  await page.scene((now) => hasShot(now) && hasRule(now));
}

/** By the underlined letters of a menu and its entry. */
async function choose(page, menu, entry) {
  await page.send("Input.dispatchKeyEvent", { type: "keyDown", key: menu, modifiers: 1 });
  await page.send("Input.dispatchKeyEvent", { type: "keyUp", key: menu, modifiers: 1 });
  await pause(300);
  await page.press(entry);
}

async function savesAndPresents(page) {
  await page.tap("makeTab");
  await page.tap("saveGif");
  assert.strictEqual((await page.download("Cráter.gif")).toString("latin1", 0, 6), "GIF89a");
  await page.tap("takeHome");
  assert.match((await page.download("Cráter.html")).toString(), /<canvas/);

  await page.run("window.isSamePage = true");
  await page.press("F5");
  await page.press("PageDown");
  await page.until("window.isSamePage && !!document.fullscreenElement");
  assert.match((await page.widget("caption")).text, /cohetes/);
  await page.look("desktop-present");
  await page.run("document.exitFullscreen()");
  await page.widget("articleTab");
}

async function pinches(page) {
  const { x, y, width, height } = await page.widget("canvas");
  const apart = (gap) => [-gap, gap].map((side) => [x + width / 2 + side, y + height / 2]);
  await page.touch("touchStart", apart(20)[0]);
  await page.touch("touchStart", ...apart(20));
  for (let gap = 25; gap <= 80; gap += 5) await page.touch("touchMove", ...apart(gap));
  await page.touch("touchEnd");
  await page.scene(({ isZoomed }) => isZoomed);
  await page.look("phone-pinch");
}

async function sendsALink(page) {
  const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(readFileSync(file)));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${server.address().port}/pixelaula.html`;
  try {
    page.serve(address);
    await page.load(address);
    await page.drop(path.join(__dirname, "../formats/scene-2-rules.pixelaula"));
    const { scene } = await page.scene((now) => now.isIdle && now.scene.rules);
    await page.send("Browser.grantPermissions", { permissions: ["clipboardReadWrite", "clipboardSanitizedWrite"] });
    await choose(page, "f", "l");
    await page.widget("saved");
    const link = await page.run("navigator.clipboard.readText()");
    await withPage(phone, "id", async (friend) => {
      friend.serve(address);
      await friend.load(link);
      assert.deepStrictEqual((await friend.scene((now) => now.isIdle && now.scene.rules)).scene, scene);
      assert.strictEqual(await friend.run("location.hash"), "");
    });
  } finally {
    server.close();
  }
}

async function tellsAnOldBrowser(page) {
  await page.send("Page.enable");
  await page.send("Page.addScriptToEvaluateOnNewDocument", { source: "delete window.DecompressionStream" });
  await page.open(file);
  assert.match(await page.run("document.body.innerText"), /lacks: DecompressionStream/);
}

(async () => {
  await withPage(desktop, "es-MX", async (page) => {
    await page.load(fromDisk);
    await worksAndComesBack(page, desktop, "Cráter.pixelaula");
    await savesAndPresents(page);
    await page.load();
    await givesTheStoredStates(page);
  });
  await withPage(phone, "id-ID", async (page) => {
    await page.load(fromDisk);
    await worksAndComesBack(page, phone, "Kawah.pixelaula");
    await pinches(page);
  });
  await withPage(desktop, "en", async (page) => {
    await sendsALink(page);
    await tellsAnOldBrowser(page);
  });
  console.log("The page works on a computer and on a phone, and gives the stored states.");
})();
