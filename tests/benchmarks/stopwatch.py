"""Timing what a page shows, by the page's own clock."""

# Notes each tap, and the first frame after each change in the part of the page that matches a pattern.
STOPWATCH = """([selector, pattern]) => {
  Object.assign(window, { taps: [], changes: [] });
  addEventListener("pointerup", () => taps.push(Date.now() / 1000), true);
  const part = document.querySelector(selector);
  const read = () => part.innerHTML.match(new RegExp(pattern, "g"))?.join();
  let last = read();
  new MutationObserver(() => {
    if (last !== (last = read())) requestAnimationFrame(() => changes.push(Date.now() / 1000));
  }).observe(part, { subtree: true, childList: true, attributes: true, characterData: true });
}"""


def waits(causes, effects):
    """From each cause to the next effect. A cause that had none waits for a later one's."""
    return [min((at for at in effects if at >= cause), default=float("inf")) - cause for cause in causes]
