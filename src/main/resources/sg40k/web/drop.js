"use strict";

// A file dropped anywhere on the page goes through the file picker's form.
(() => {
  const form = document.getElementById("upload");
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  const mark = (on) => document.body.classList.toggle("dropping", on);

  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", () => mark(false));
  addEventListener("drop", (event) => {
    mark(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    form.elements.file.files = event.dataTransfer.files;
    form.dispatchEvent(new Event("change"));
  });

  // The server hangs up on a larger upload, which would look like a lost connection.
  form.addEventListener("htmx:confirm", (event) => {
    if ([...form.elements.file.files].reduce((sum, file) => sum + file.size, 0) > 20 * 1024 * 1024) {
      event.preventDefault();
      showTrouble("This is over the limit of 20 MB for a file.", false);
    }
  });
  // So that the same file, once mended, can be picked again.
  form.addEventListener("htmx:afterRequest", () => form.reset());
})();
