// What is wrong with the big screen's layout: text that is off the screen, outside its box, or on other text.
() => {
  const SLACK = 1;
  const faults = [];
  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.parentElement.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(node);
    for (const { left, right, top, bottom } of node.data.trim() ? range.getClientRects() : []) {
      // A font's line box is taller than its letters.
      const air = (bottom - top) / 5;
      lines.push({ node, left, right, top: top + air, bottom: bottom - air });
    }
  }
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  for (const line of lines) {
    for (let box = line.node.parentElement; box; box = box.parentElement) {
      if (!box.matches("body, header, .scene, .tile, .faction, [data-fit]")) continue;
      // A tag straddles its tile's edge on purpose.
      if (box.matches(".tile, .scene") && line.node.parentElement.matches(".tag")) continue;
      const edge = box.getBoundingClientRect();
      const beyond = [edge.left - line.left, line.right - edge.right, edge.top - line.top, line.bottom - edge.bottom];
      if (Math.max(...beyond) > SLACK) faults.push(`${line.node.data} leaves <${box.localName} ${box.className}>`);
    }
    for (const other of lines.filter((other) => other.node !== line.node)) {
      if (shared(line, other, "left", "right") > SLACK && shared(line, other, "top", "bottom") > SLACK) {
        faults.push(`${line.node.data} is on ${other.node.data}`);
      }
    }
  }
  return faults;
}
