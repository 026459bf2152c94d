// Chromium without a window, driven through its debugging pipe, with real clicks and keys.
"use strict";
const assert = require("assert");
const { spawn } = require("child_process");
const { once } = require("events");
const { writeFileSync } = require("fs");
const path = require("path");
const { pathToFileURL } = require("url");

exports.withBrowser = async (folder, work) => {
  const options = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--remote-debugging-pipe", "--window-size=1000,900",
    `--user-data-dir=${path.join(folder, "profile")}`, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const chromium = spawn("chromium", options, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  const closed = once(chromium, "close");
  const problems = [];
  const waiting = new Map();
  let unread = "";
  let count = 0;
  let sessionId;
  chromium.stdio[4].setEncoding("utf8").on("data", (text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop();
    for (const { id, result, error, method, params } of messages.map((message) => JSON.parse(message))) {
      waiting.get(id)?.(error ? Promise.reject(new Error(error.message)) : result);
      if (method === "Runtime.exceptionThrown") problems.push(params.exceptionDetails.exception.description);
      if (method === "Network.requestWillBeSent" && !/^(file|data|blob):/.test(params.request.url) && params.request.url !== browser.served) problems.push(params.request.url);
    }
  });
  const send = (method, params) =>
    Promise.race([
      closed.then(() => Promise.reject(new Error("Chromium has gone"))),
      new Promise((resolve) => {
        waiting.set(++count, resolve);
        chromium.stdio[3].write(JSON.stringify({ id: count, method, params, sessionId }) + "\0");
      }),
    ]);

  const browser = {
    problems,
    send,
    served: "", // The one address that may be asked for.
    async open(file) {
      const url = `${pathToFileURL(file).href}?${count}`;
      await send("Page.navigate", { url });
      await browser.until(`location.href === "${url}" && document.readyState === "complete"`);
    },
    /** Evaluates code among the script's own names. */
    async run(expression) {
      const { result, exceptionDetails } = await send("Runtime.evaluate", { expression, returnByValue: true, awaitPromise: true });
      assert.ok(!exceptionDetails, `${expression}: ${result.description}`);
      return result.value;
    },
    async until(expression) {
      for (let tries = 0; !(await browser.run(expression)); ++tries) {
        assert.ok(tries < 1500 && problems.length === 0, `never true: ${expression} ${problems}`);
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    },
    /** Red, green, blue and alpha, at that pixel of the canvas. */
    pixel: (x, y) => `canvas.getContext("2d").getImageData(${x}, ${y}, 1, 1).data`,
    /** `type` is mousePressed, mouseMoved or mouseReleased; x and y are the canvas's own. */
    async mouse(type, x, y) {
      const place = await browser.run(`(({ left, top, width }) =>
        ({ x: left + ${x} * width / canvas.width, y: top + ${y} * width / canvas.width }))(canvas.getBoundingClientRect())`);
      await send("Input.dispatchMouseEvent", { type, ...place, button: type === "mouseMoved" ? "none" : "left", clickCount: 1 });
    },
    async click(x, y) {
      await browser.mouse("mousePressed", x, y);
      await browser.mouse("mouseReleased", x, y);
    },
    key: (key, down = true) => send("Input.dispatchKeyEvent", { type: down ? "keyDown" : "keyUp", key }),
    async screenshot(file) {
      writeFileSync(file, (await send("Page.captureScreenshot")).data, "base64");
    },
  };
  try {
    const { targetId } = await send("Target.createTarget", { url: "about:blank" });
    ({ sessionId } = await send("Target.attachToTarget", { targetId, flatten: true }));
    await send("Runtime.enable");
    await send("Network.enable");
    await work(browser);
  } finally {
    chromium.kill();
    await closed;
  }
};
