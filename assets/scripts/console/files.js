"use strict";

// Flutter's file picker: it opens the camera for a photo, and refuses a file that is too large to send.
(() => {
  const tooLarge = document.getElementById("too-large");
  tooLarge.querySelector("button").onclick = () => (tooLarge.hidden = true);

  function refuseIfTooLarge(event) {
    if (![...event.target.files].some((file) => file.size > Number(tooLarge.dataset.mostBytes))) return;
    tooLarge.hidden = false;
    event.stopImmediatePropagation();
    event.target.dispatchEvent(new Event("cancel"));
  }

  // Flutter's input is no longer in the document by the time that a file is chosen.
  HTMLInputElement.prototype.click = function () {
    if (this.type === "file") this.addEventListener("change", refuseIfTooLarge, true);
    // Without this, Android 14 and later offer only the photos that are already on the device.
    if (this.accept === "image/*") this.setAttribute("capture", "environment");
    HTMLElement.prototype.click.call(this);
  };
})();
