// Starts the program, and gives it files, downloads and keys. The C++ side is in the *_browser.cpp files.
"use strict";

let program;
let folders = 0;

/** Puts the files in a new folder, and gives their paths. */
async function bringIn(files, folder = host.newFolder()) {
  return Promise.all([...files].map(async (file, index) => {
    // A phone may give two files the same name.
    const twin = !file.webkitRelativePath && [...files].findIndex(({ name }) => name === file.name) < index;
    const path = `${folder}/${twin ? `${index}/` : ""}${file.webkitRelativePath || file.name || "picture"}`;
    program.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    // One that cannot be read, or is far past every limit, arrives empty and is named as damaged.
    const bytes = file.size > 2 ** 28 ? [] : await file.arrayBuffer().catch(() => []);
    program.FS.writeFile(path, new Uint8Array(bytes));
    return path;
  }));
}

function pick(options, then) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true }, options);
  input.onchange = () => then(input.files);
  input.click();
}

window.host = {
  keptFolder: "/kept",
  canKeep: true,
  address: /^https?:$/.test(location.protocol) ? location.href.split("#")[0] : "",
  hasOnlyTouch: matchMedia("(pointer: coarse)").matches,
  newFolder() {
    program.FS.mkdirTree(`/files/${++folders}`);
    return `/files/${folders}`;
  },
  download(path) {
    const href = URL.createObjectURL(new Blob([program.FS.readFile(path)], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
  },
  chooseFiles: () => pick({}, async (files) => program.receiveFiles(await bringIn(files))),
  chooseFolder: () =>
    pick({ webkitdirectory: true }, async (files) => {
      const folder = host.newFolder();
      await bringIn(files, folder);
      program.receiveFiles([folder]);
    }),
  async readClipboard() {
    const [item] = (await navigator.clipboard?.read?.().catch(() => [])) ?? [];
    const type = item?.types.find((each) => each.startsWith("image/"));
    program.receiveFiles(type ? await bringIn([await item.getType(type)]) : []);
  },
  setFullScreen(on) {
    (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
  },
  get program() {
    return program;
  },
};

function listen() {
  const first = (type, handle) => addEventListener(type, handle, true);
  const takeFiles = async (event, files) => {
    if (files.length > 0) {
      event.preventDefault();
      event.stopImmediatePropagation();
      program.openFiles(await bringIn([...files]));
    }
  };
  first("drop", (event) => takeFiles(event, event.dataTransfer.files));
  first("paste", (event) => takeFiles(event, event.clipboardData.files));
  first("dragover", (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  // The program still gets these keys, but the browser does not reload, search, save or leave.
  first("keydown", (event) => {
    const withControl = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (/^F([13-79]|10)$/.test(event.key) || (withControl && /^[dfgopsu]$/i.test(event.key)) ||
        (event.altKey && /^Arrow(Left|Right)$/.test(event.key))) {
      event.preventDefault();
    }
  });
  // Esc leaves full screen without ever reaching the page.
  first("fullscreenchange", () => document.fullscreenElement || program.stopPresenting());
  first("visibilitychange", () => document.hidden && program.keepAll());
  first("beforeunload", () => program.keepAll());
  const followLink = () => program.openLink(location.href) && history.replaceState(null, "", location.href.split("#")[0]);
  first("hashchange", followLink);
  followLink();
  // Qt takes text through this box. A rule is no prose to correct.
  const box = document.querySelector("body > input");
  Object.assign(box, { autocapitalize: "off", autocomplete: "off", spellcheck: false });
  box.setAttribute("autocorrect", "off");
  Object.assign(box.style, { position: "fixed", width: "1px", fontSize: "16px", pointerEvents: "none" });
}

/** A browser holds back a timer of 0 ms for 4 ms, and Qt waits on several in each frame. */
function withPromptTimers(start) {
  const channel = new MessageChannel();
  const due = new Map();
  let count = 0;
  channel.port1.onmessage = ({ data }) => {
    const call = due.get(data);
    due.delete(data);
    call?.();
  };
  const setTimer = (call, delay) => {
    if (delay > 0) return setTimeout(call, delay);
    due.set(--count, call);
    channel.port2.postMessage(count);
    return count;
  };
  return start(setTimer, (id) => due.delete(id) || clearTimeout(id));
}

async function start() {
  const text = document.getElementById("program").textContent;
  const packed = Uint8Array.fromBase64?.(text) ?? bytesOf(atob(text));
  document.getElementById("program").remove();
  const unpacked = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const [code, restore] = await Promise.all([
    WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } })),
    openStorage(host.keptFolder, (working) => (host.canKeep = working)),
  ]);
  const languages = navigator.languages.map((each) => each.replace("-", "_"));
  await withPromptTimers(loadProgram)({
    qtContainerElements: [document.getElementById("screen")],
    qt: { localFonts: { familiesCollection: "NoFontFamilies" } },
    instantiateWasm: (imports, then) => void WebAssembly.instantiate(code, imports).then((instance) => then(instance, code)),
    onAbort: () => notice.show("failed"),
    preRun: [(module) => {
      program = module;
      Object.assign(program.ENV, { LANG: `${languages[0]}.UTF-8`, LANGUAGE: languages.join(":") });
      restore(program.FS);
    }],
  });
  addEventListener("error", ({ error }) =>
    (error instanceof WebAssembly.RuntimeError || error instanceof WebAssembly.Exception) && notice.show("failed"));
  listen();
  // By then Qt has painted.
  requestAnimationFrame(() => notice.show(""));
}

function bytesOf(letters) {
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; ++i) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

if (notice.canRun) {
  start().catch((error) => {
    notice.show("failed");
    throw error;
  });
}
