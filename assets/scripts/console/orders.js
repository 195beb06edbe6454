"use strict";

// Hands Python's orders to the page's scripts. moderator/console/page_orders.py is the other end.
// Each comes as an address for Flutter to open, "SCRIPT:WORDS". Any other address is opened as usual.
const orders = (() => {
  const handlers = new Map();
  const open = window.open.bind(window);
  window.open = (address, ...rest) => {
    const [, script, words] = /^(\w+):(.*)$/.exec(address) ?? [];
    if (!handlers.has(script)) return open(address, ...rest);
    handlers.get(script)(words);
    return null;
  };
  return { on: (script, obey) => void handlers.set(script, obey) };
})();
