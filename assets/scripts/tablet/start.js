"use strict";

// Starts Python and Flutter side by side, or says why not. Even a very old browser can read this file.
var flet = { pyodide: true, multiView: false, noCdn: true, routeUrlStrategy: "hash", webSocketEndpoint: "" };

(function () {
  var site = location.pathname.replace(/[^/]*$/, "");
  flet.entrypointBaseUrl = flet.assetBase = site;

  function stop(id, error) {
    if (error) console.error(error);
    document.getElementById(id).hidden = false;
    var opening = document.getElementById("opening");
    if (opening) opening.hidden = true;
  }

  function failed(error) {
    stop(/^(CompileError|SyntaxError)/.test(error) ? "unfit" : "failed", error);
  }

  // WebKit's compiler can crash Python by chance.
  function crashed() {
    python.on("python-failed", console.error);
    reopening.reopen({ duringTap: true }).then(function () {
      stop("failed");
    });
  }

  function notKept(error) {
    var reasons = { QuotaExceededError: "no-room", SecurityError: "not-allowed", NotSupportedError: "not-allowed" };
    stop(reasons[error.name] || "not-fetched", error);
  }

  function startFlutter() {
    var config = {
      entrypointBaseUrl: site,
      assetBase: site,
      canvasKitBaseUrl: site + "canvaskit/",
      canvasKitVariant: "full",
      renderer: keeping.renderer(),
      forceSingleThreadedSkwasm: true, // On two threads it can garble letters (flutter/flutter#190039).
      fontFallbackBaseUrl: "assets/fonts/"
    };
    _flutter.buildConfig = {
      builds: [
        { compileTarget: "dart2wasm", renderer: "skwasm", mainWasmPath: "main.dart.wasm", jsSupportRuntimePath: "main.dart.mjs" },
        { compileTarget: "dart2js", renderer: "canvaskit", mainJsPath: "main.dart.js" }
      ]
    };
    return _flutter.loader.load({ config: config });
  }

  if (window.isSecureContext === false) return stop("insecure");
  if (!(window.WebAssembly && WebAssembly.Tag && window.DecompressionStream)) return stop("unfit");
  if (!("serviceWorker" in navigator && "locks" in navigator && "caches" in window)) return stop("not-allowed");

  // WebKit brings a page back from its history with Flutter frozen.
  addEventListener("pageshow", function (event) {
    if (event.persisted) location.reload();
  });
  python.on("python-failed", failed);
  python.on("python-crashed", crashed);
  python.on("python-refused", function (reason) {
    document.querySelector("#failed p").textContent = reason;
  });
  python.on("redraw-failed", crashed);
  homeScreen.lead().then(installation.prepare).then(function (kept) {
    if (!kept) return location.reload();
    store.take().then(function () {
      python.start();
      return startFlutter();
    }).catch(failed);
  }, notKept);
})();
