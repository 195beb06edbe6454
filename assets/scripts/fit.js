"use strict";

// Shrinks the one child of each [data-fit] box in `region` until it fits. Only the browser knows how wide a name is.
// The boxes bisect in step, so that fifty cost no more layouts than one.
function fit(region) {
  const boxes = Array.from(document.querySelectorAll("[data-fit]")).filter((box) => region.contains(box));
  let searches = boxes.map((box) => ({ box, content: box.firstElementChild, low: 0.1, high: 1, size: 1 }));
  const resize = (search, size) => (search.content.style.fontSize = size + "em");

  for (let round = 0; round < 8 && searches.length; round++) {
    searches.forEach((search) => resize(search, search.size));
    searches.forEach((search) => {
      const { box, content } = search;
      const fits = content.offsetHeight <= box.clientHeight && content.scrollWidth <= box.clientWidth;
      search[fits ? "low" : "high"] = search.size;
      search.size = (search.low + search.high) / 2;
    });
    searches = searches.filter((search) => search.low < search.high);
  }
  searches.forEach((search) => resize(search, search.low));
}
