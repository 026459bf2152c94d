// Mirrors a folder of the program's memory in IndexedDB, file by file, and shares it with other tabs.
"use strict";

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Resolves to a function that fills `folder` and then watches it. `setWorking` hears whether writes last. */
async function openStorage(folder, setWorking) {
  let database;
  let stored = [];
  try {
    const opening = indexedDB.open("pixelaula");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    database = await finished(opening);
    stored = await finished(database.transaction("files").objectStore("files").getAll());
  } catch {
    setWorking(false);
    return () => {};
  }

  return (FS) => {
    const changed = new Set();
    const tabs = new BroadcastChannel("pixelaula");
    const apply = ({ path, bytes, time }) => {
      if (bytes) {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, bytes);
        FS.utime(path, time, time);
      } else if (FS.analyzePath(path).exists) {
        FS.unlink(path);
      }
      changed.delete(path);
    };
    const save = () => {
      const transaction = database.transaction("files", "readwrite");
      for (const path of changed) {
        const file = FS.analyzePath(path).exists ? { path, bytes: FS.readFile(path), time: Date.now() } : { path };
        file.bytes ? transaction.objectStore("files").put(file) : transaction.objectStore("files").delete(path);
        tabs.postMessage(file);
      }
      changed.clear();
      transaction.oncomplete = () => setWorking(true);
      transaction.onabort = () => setWorking(false);
      // The page may be closing.
      transaction.commit();
    };
    const note = (path) => {
      if (path.startsWith(`${folder}/`) && !path.endsWith(".lock")) {
        if (changed.size === 0) queueMicrotask(save);
        changed.add(path);
      }
    };
    const watch = (name, pathsOf) => {
      const original = FS[name];
      FS[name] = (...parts) => {
        const result = original(...parts);
        pathsOf(...parts).forEach(note);
        return result;
      };
    };

    stored.splice(0).forEach(apply);
    tabs.onmessage = ({ data }) => apply(data);
    watch("write", (stream) => [stream.path]);
    watch("rename", (from, to) => [from, to]);
    watch("unlink", (path) => [path]);
  };
}
