// Reports each touch to Python as the key F23, or as F24 if it is where the last one was, which tells a double tap.
// Flet's taps carry no place. No keyboard has these keys, and a key reaches Python just ahead of its tap.
(() => {
  const SAME_PLACE = 40; // Pixels. The two halves of a double tap are seldom further apart.
  let last;

  addEventListener(
    "pointerdown",
    ({ clientX: x, clientY: y }) => {
      const key = last && Math.hypot(x - last.x, y - last.y) <= SAME_PLACE ? "F24" : "F23";
      last = { x, y };
      for (const type of ["keydown", "keyup"]) document.body.dispatchEvent(new KeyboardEvent(type, { key, code: key }));
    },
    true
  );
})();
