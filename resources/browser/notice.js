// What the page says before the program runs. It is in old JavaScript, so that an old browser can say it too.
var notice = (function () {
  var words = {
    id: {
      loading: "Memuat…",
      lacks: "Peramban ini belum mendukung: {list}.\nPakai Chrome atau Edge 96, Firefox 113, Safari 16.4, atau yang lebih baru.",
      failed: "Pixelaula berhenti. Muat ulang halaman ini untuk melanjutkan dari pekerjaan yang sudah tersimpan."
    },
    es: {
      loading: "Cargando…",
      lacks: "A este navegador le falta: {list}.\nUsa Chrome o Edge 96, Firefox 113, Safari 16.4 o una versión posterior.",
      failed: "Pixelaula se detuvo. Vuelve a cargar la página para seguir desde el trabajo que ya se guardó."
    },
    en: {
      loading: "Loading…",
      lacks: "This browser lacks: {list}.\nUse Chrome or Edge 96, Firefox 113, Safari 16.4, or anything newer.",
      failed: "Pixelaula has stopped. Reload the page to go on from the work that was kept."
    }
  };
  var language = (navigator.languages || [navigator.language]).map(function (code) { return code.slice(0, 2); })
    .filter(function (code) { return code in words; })[0] || "id";
  document.documentElement.lang = language;

  /** Whether the browser takes a module whose one function has that code. */
  function runs(code) {
    var start = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, code.length + 4, 1, code.length + 2, 0];
    return !!window.WebAssembly && WebAssembly.validate(new Uint8Array(start.concat(code, 11)));
  }
  var features = {
    "WebAssembly": runs([]),
    "WebAssembly SIMD": runs([65, 0, 253, 15, 26]),
    "WebAssembly exceptions": runs([6, 64, 25, 11]),
    "DecompressionStream": !!window.DecompressionStream
  };
  var lacking = Object.keys(features).filter(function (name) { return !features[name]; });

  function show(which) {
    var box = document.getElementById("notice");
    box.hidden = !which;
    box.className = which;
    document.getElementById("words").textContent = which && words[language][which].replace("{list}", lacking.join(", "));
  }
  show(lacking.length ? "lacks" : "loading");
  return { show: show, canRun: !lacking.length };
})();
