const form = document.forms[0];
const code = form.elements.code;
const secure = document.getElementById("secure");

// An iPad says that it is a Mac, but no Mac has a touch screen.
const touch = navigator.maxTouchPoints > 1;
form.elements.touch.value = "yes";
form.elements.touch.disabled = !touch;
const kind = touch ? form.dataset.kindIfTouch : form.dataset.kind;
for (const steps of document.querySelectorAll("[data-kinds]")) {
  steps.open = steps.dataset.kinds.split(" ").includes(kind);
}

// The code rides after the #, which is never sent, so the full console pairs without it crossing plain HTTP.
function carryCode() {
  if (secure) secure.hash = code.value;
}

function takeCodeFromLink() {
  if (!location.hash) return;
  code.value = decodeURIComponent(location.hash.slice(1));
  document.getElementById("typing").hidden = true;
  carryCode();
}

if (code) {
  takeCodeFromLink();
  // The host has asked for the full console already, and has been through the browser's warning.
  if (location.search === "?go" && code.value) form.submit();
  addEventListener("hashchange", takeCodeFromLink);
  code.addEventListener("input", carryCode);
  // With two ways in on offer, the keyboard's Go must not choose the unencrypted one.
  code.addEventListener("keydown", (event) => {
    if (secure && event.key === "Enter") {
      event.preventDefault();
      if (code.reportValidity()) secure.click();
    }
  });
}

// The second post of a double tap would find the code used, and its answer would replace the first's.
let sentAt = -Infinity;
form.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < 3000) event.preventDefault();
  else sentAt = event.timeStamp;
});
