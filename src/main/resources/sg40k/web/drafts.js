"use strict";

// Unsaved text is written to the browser at every keystroke, so that it needs no server to survive.
// The tab's own storage brings it back after a reload; a copy that all tabs can see outlives the tab.
const drafts = (() => {
  const PREFIX = "sg40k-draft:";
  const copyKey = PREFIX + Date.now() + Math.random().toString(36);
  const here = () => location.pathname + (location.pathname === "/" ? "" : location.search);
  let safe = true;

  // Storage may be full or forbidden.
  function attempt(work) {
    try {
      return work();
    } catch {
      return undefined;
    }
  }

  const read = (storage, key) => attempt(() => JSON.parse(window[storage].getItem(key)));

  function forget() {
    safe = true;
    attempt(() => sessionStorage.removeItem(PREFIX + here()));
    attempt(() => localStorage.removeItem(copyKey));
  }

  function keep(fields) {
    const draft = JSON.stringify({ ...fields, page: here(), copyKey, time: Date.now() });
    const put = (storage, key) => attempt(() => window[storage].setItem(key, draft) ?? true);
    safe = [put("sessionStorage", PREFIX + here()), put("localStorage", copyKey)].every(Boolean);
  }

  // A duplicated tab shares its draft with the first, whose copy may have moved on since.
  function take() {
    const draft = read("sessionStorage", PREFIX + here());
    if (draft) {
      keep(draft);
      if (safe && read("localStorage", draft.copyKey)?.text === draft.text) localStorage.removeItem(draft.copyKey);
    }
    return draft;
  }

  function discard(key, draft) {
    localStorage.removeItem(key);
    if (read("sessionStorage", PREFIX + draft.page)?.copyKey === key) sessionStorage.removeItem(PREFIX + draft.page);
  }

  // It opens as a new army if its own is gone, or if this tab has other unsaved text for that page.
  async function open(key, draft) {
    const own = read("sessionStorage", PREFIX + draft.page);
    const answer = await fetch(draft.page).catch(() => null);
    const usable = answer?.ok && (!own || own.copyKey === key);
    const page = usable ? draft.page : "/armies/new?draft=" + draft.time;
    sessionStorage.setItem(PREFIX + page, JSON.stringify(draft));
    location.assign(page);
  }

  function offer(wanted) {
    for (const key of attempt(() => Object.keys(localStorage).sort()) ?? []) {
      const draft = key.startsWith(PREFIX) && key !== copyKey && read("localStorage", key);
      if (!draft || !wanted(draft)) continue;
      const note = document.getElementById("stray").content.firstElementChild.cloneNode(true);
      const start = draft.text.trim().split("\n", 1)[0].slice(0, 50);
      const time = new Date(draft.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      note.firstElementChild.textContent = `Unsaved text from ${time}: “${start}”`;
      note.querySelector("[value=open]").addEventListener("click", () => open(key, draft));
      note.querySelector("[value=discard]").addEventListener("click", () => {
        discard(key, draft);
        note.remove();
      });
      document.getElementById("strays").append(note);
    }
  }

  addEventListener("beforeunload", (event) => safe || event.preventDefault());
  return { keep, forget, take, offer, here };
})();
