"""What an iPad does otherwise than WebKitGTK, as far as starting Python goes."""

from tests.tablet_alone.stand_ins import WORKER

SMALL_STACK = {"JSC_maxPerThreadStackUsage": str(512 * 1024)}
"""For `webkit`. Safari gives a worker no more."""

_FIRST_SCRIPT = "assets/scripts/tablet/python.js"
# Only until Python's worker is made: on an iPad, Flutter would describe its canvas only to a screen reader.
_PAGE = b"""for (const [name, value] of Object.entries({ platform: "MacIntel", maxTouchPoints: 5 })) {
  Object.defineProperty(navigator, name, { value, configurable: true });
}
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    delete navigator.platform;
    delete navigator.maxTouchPoints;
  }
};
"""
# These are the exports of Pyodide's two modules that need garbage collection.
_WORKER = b"""{
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports");
  Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
    get() {
      const exports = get.call(this);
      if (!exports.trampoline_call && !exports.JsvError_Check) return exports;
      postMessage({ name: "python-failed", data: "An iPad would have crashed." });
      close();
    },
  });
}
"""


def as_for_an_ipad(site):
    """The page calls itself a Mac with a touch screen, and wasm-gc ends the worker."""
    site.republish({_FIRST_SCRIPT: _PAGE + site.read(_FIRST_SCRIPT), WORKER: _WORKER + site.read(WORKER)})
