// node check.js PROGRAM [SCRIPT...]. Each script of resources/pages has a namesake here, with:
//   takes(scene)          whether that stored scene is for its page
//   replay(page, scene, engine)   drives the page through the scene, and returns its state
//   scene, play(browser)  a scene to save the page from, and what to do with it in Chromium
// PIXELAULA_SCREENSHOTS names a folder for a picture of each page after its play.
"use strict";
const assert = require("assert");
const { execFileSync } = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const { withBrowser } = require("./support/browser");
const { loadPage } = require("./support/fake_page");

const [program, ...chosen] = process.argv.slice(2);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pixelaula-pages-"));
const filesIn = (place, pattern) =>
  fs.readdirSync(path.join(__dirname, place)).filter((name) => pattern.test(name)).map((name) => path.join(__dirname, place, name));

/** The engine's state and picture at the end of the scene, and its page. */
function render(scene, language) {
  const [file, page, png] = ["scene.json", "page.html", "end.png"].map((name) => path.join(folder, name));
  fs.writeFileSync(file, JSON.stringify(scene));
  const state = execFileSync(program, ["render", file, "--page", page, "--png", png, "--lang", language], {
    env: { ...process.env, PIXELAULA_HOME: folder },
    maxBuffer: Infinity,
  });
  return { state: JSON.parse(state), page, png };
}

/** The engine may know more than the page keeps. Returns how many values were compared. */
function compare(kept, engine, where) {
  if (typeof kept === "object" && kept !== null) {
    assert.ok(!Array.isArray(kept) || kept.length === engine.length, `${where}: ${kept.length} entries, not ${engine.length}`);
    return Object.keys(kept).reduce((count, key) => count + compare(kept[key], engine[key], `${where}/${key}`), 0);
  }
  const same = typeof kept === "number" ? Math.abs(kept - engine) <= 1e-6 : kept === engine;
  assert.ok(same, `${where}: the page has ${kept}, and the engine ${engine}`);
  return 1;
}

async function main() {
  const cases = [...filesIn("../lessons/cases", /-\d+\.json$/), ...filesIn("cases", /\.json$/)];
  const scripts = filesIn("../../resources/pages", /\.js$/).map((file) => path.basename(file, ".js"));
  await withBrowser(folder, async (browser) => {
    for (const script of chosen.length > 0 ? chosen : scripts) {
      const tester = require(`./${script}`);
      let scenes = 0;
      let values = 0;
      for (const file of cases) {
        const scene = JSON.parse(fs.readFileSync(file));
        if (tester.takes(scene)) {
          const engine = render(scene, ["id", "es", "en"][scenes++ % 3]);
          values += compare(tester.replay(loadPage(engine.page), scene, engine), engine.state, path.basename(file));
        }
      }
      assert.ok(values > 0, `${script}: nothing was compared`);
      await browser.open(render({ version: 2, ...tester.scene }, "es").page);
      await tester.play(browser);
      assert.deepStrictEqual(browser.problems, []);
      if (process.env.PIXELAULA_SCREENSHOTS) await browser.screenshot(path.join(process.env.PIXELAULA_SCREENSHOTS, `${script}.png`));
      console.log(`${script}: ${values} values agree in ${scenes} scenes, and it plays in Chromium`);
    }
  });
}

main()
  .catch((error) => {
    console.error(error);
    process.exitCode = 1;
  })
  .finally(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
