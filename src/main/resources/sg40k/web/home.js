"use strict";

const paste = document.getElementById("paste");
const pasted = paste.elements.text;

pasted.value = drafts.take()?.text ?? pasted.value;
drafts.offer(() => true);

pasted.addEventListener("input", () => (pasted.value.trim() ? drafts.keep({ text: pasted.value }) : drafts.forget()));

paste.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (detail.xhr.status === 200) {
    drafts.forget();
    paste.reset();
  }
});
