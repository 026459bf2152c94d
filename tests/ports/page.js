// The shipped page in Chromium, with widgets found by their names and worked by real input.
"use strict";
const assert = require("assert");
const { existsSync, mkdtempSync, readFileSync } = require("fs");
const { rm } = require("fs/promises");
const { tmpdir } = require("os");
const path = require("path");
const { withBrowser } = require("../pages/support/browser.js");

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const keyCodes = { Enter: 13, Escape: 27, Backspace: 8, PageDown: 34, End: 35, F5: 116, ArrowDown: 40 };

exports.pause = pause;
exports.desktop = { width: 1366, height: 768, deviceScaleFactor: 1, mobile: false };
exports.phone = { width: 360, height: 740, deviceScaleFactor: 2, mobile: true };

exports.withPage = async (screen, language, work) => {
  const folder = mkdtempSync(path.join(tmpdir(), "pixelaula-"));
  await withBrowser(folder, async (browser) => {
    const { send, run, until } = browser;
    await send("Emulation.setDeviceMetricsOverride", screen);
    await send("Emulation.setTouchEmulationEnabled", { enabled: screen.mobile, maxTouchPoints: 5 });
    await send("Emulation.setUserAgentOverride", { userAgent: await run("navigator.userAgent"), acceptLanguage: language });
    await send("Emulation.setFocusEmulationEnabled", { enabled: true });
    await send("Page.setDownloadBehavior", { behavior: "allow", downloadPath: folder });

    const page = {
      ...browser,
      folder,
      serve: (address) => (browser.served = address),
      async load(url) {
        await run("window.isOld = true");
        await send(url ? "Page.navigate" : "Page.reload", { url });
        // The old page may go while it is being asked.
        while (await run("!!window.isOld").catch(() => true)) await pause(20);
        await until(`document.getElementById("notice")?.hidden`);
        await pause(300);
      },
      describe: async () => JSON.parse(await run("host.program.describeScene()")),
      /** Once nothing is being worked out. Pause the lesson first. */
      async scene(isReady = () => true) {
        for (let tries = 0; ; ++tries) {
          await pause(60);
          const now = await page.describe();
          if (isReady(now)) return now;
          assert.ok(tries < 300, `the scene stays ${JSON.stringify(now.scene).slice(0, 400)}`);
        }
      },
      async widget(name) {
        await until(`!!host.program.describeWidget("${name}")`);
        return run(`host.program.describeWidget("${name}")`);
      },
      async touch(type, ...points) {
        await send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
      },
      async tapAt(x, y) {
        if (screen.mobile) {
          await page.touch("touchStart", [x, y]);
          await page.touch("touchEnd");
        } else {
          for (const type of ["mouseMoved", "mousePressed", "mouseReleased"]) {
            await send("Input.dispatchMouseEvent", { type, x, y, button: type === "mouseMoved" ? "none" : "left", clickCount: 1 });
          }
        }
        await pause(350);
      },
      /** At those fractions of its width and height. */
      async tap(name, across = 0.5, down = 0.5) {
        const { x, y, width, height, isInView } = await page.widget(name);
        assert.ok(isInView, `${name} is out of view`);
        await page.tapAt(x + across * width, y + down * height);
      },
      async press(key, withControl = false) {
        const event = { key, modifiers: withControl ? 2 : 0, windowsVirtualKeyCode: keyCodes[key] ?? key.toUpperCase().charCodeAt(0) };
        await send("Input.dispatchKeyEvent", { type: "keyDown", ...event });
        await send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
        await pause(150);
      },
      /** As a phone's keyboard does: with no key events. */
      type: (text) => send("Input.insertText", { text }).then(() => pause(200)),
      async drop(...files) {
        for (const type of ["dragEnter", "dragOver", "drop"]) {
          await send("Input.dispatchDragEvent", { type, x: 200, y: 200, data: { items: [], files, dragOperationsMask: 1 } });
        }
        await pause(300);
      },
      async download(name) {
        const file = path.join(folder, name);
        for (let tries = 0; !existsSync(file); ++tries) {
          assert.ok(tries < 600, `no download named ${name}`);
          await pause(50);
        }
        return readFileSync(file);
      },
      look: (name) => process.env.PIXELAULA_SCREENSHOTS && browser.screenshot(path.join(process.env.PIXELAULA_SCREENSHOTS, `${name}.png`)),
    };
    await work(page);
    assert.deepStrictEqual(browser.problems, []);
  }).finally(() => rm(folder, { recursive: true, force: true, maxRetries: 10 }));
};
