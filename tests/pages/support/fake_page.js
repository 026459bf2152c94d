// Runs a take-home page's script with no browser: nothing is drawn, and no time passes by itself.
"use strict";
const fs = require("fs");
const vm = require("vm");

function fakeElement() {
  const imageData = (width, height) => ({ width, height, data: new Uint8ClampedArray(4 * width * height) });
  const known = { createImageData: imageData, getImageData: (x, y, width, height) => imageData(width, height) };
  const pen = new Proxy(known, { get: (target, name) => (name in target ? target[name] : () => {}) });
  return { style: {}, getContext: () => pen };
}

/** `run` evaluates code among the script's own names. `tick` calls what it gave setInterval. */
exports.loadPage = (file) => {
  const script = fs.readFileSync(file, "utf8").match(/<script>([^]*)<\/script>/)[1];
  const page = { tick: null };
  const context = vm.createContext({
    document: { getElementById: fakeElement, createElement: fakeElement },
    setInterval: (work) => (page.tick = work),
  });
  page.run = (code) => vm.runInContext(code, context);
  page.run(script);
  page.run("onload()");
  return page;
};
