"use strict";

// A refused or lost request leaves the page as it is, and says why above it.
const trouble = document.getElementById("trouble");

function showTrouble(words, passing) {
  trouble.firstElementChild.textContent = words;
  trouble.dataset.passing = passing;
  trouble.hidden = false;
}

document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const isSentence = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  showTrouble(isSentence ? xhr.responseText : "That did not work. Reload the page and try again.", false);
});

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, () =>
    showTrouble("sg40k cannot be reached. Check that it is running and that this device is on its network.", true));
}

// A page's own refresh must not wipe a refusal before the player has read it.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const isRefresh = detail.requestConfig.verb === "get" || detail.requestConfig.elt.matches("[data-refresh]");
  if (detail.successful && (trouble.dataset.passing === "true" || !isRefresh)) {
    trouble.hidden = true;
  }
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("#trouble button")) trouble.hidden = true;
  if (target.closest("[data-back]")) history.back();
});

// A form that only asks puts its question in the address bar, so that a reload shows the same answer.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.shouldSwap && detail.requestConfig.elt.matches("[data-bookmark]")) history.replaceState(null, "", detail.xhr.responseURL);
});
