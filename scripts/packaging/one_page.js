// node one_page.js BUILD_FOLDER OUT.html: puts the program and all that starts it into one page.
"use strict";
const { readFileSync, writeFileSync } = require("fs");
const path = require("path");
const { gzipSync } = require("zlib");

const [build, out] = process.argv.slice(2);
const resource = (name, encoding = "utf8") => readFileSync(path.join(__dirname, "../../resources", name), encoding);
const glue = readFileSync(path.join(build, "pixelaula.js"), "utf8");
const parts = {
  icon: resource("icons/pixelaula.png", "base64"),
  notice: resource("browser/notice.js"),
  program: gzipSync(readFileSync(path.join(build, "pixelaula.wasm")), { level: 9, memLevel: 9 }).toString("base64"),
  host: `function loadProgram(setTimeout, clearTimeout) {\n${glue}\nreturn pixelaula_entry;\n}\n` +
    `(() => {\n${resource("browser/storage.js")}\n${resource("browser/host.js")}})();`,
};
writeFileSync(out, resource("browser/page.html").replace(/\{(\w+)\}/g, (_, name) => parts[name]));
