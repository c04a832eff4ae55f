"use strict";

// Behind the text area lies an unseen copy of its lines, which gives them their numbers, their marks and their height.
const lines = (() => {
  const area = document.getElementById("text");
  const copy = document.getElementById("lines");

  function follow() {
    const texts = area.value.split("\n");
    const rows = [...copy.children];
    rows.slice(texts.length).forEach((row) => row.remove());
    texts.forEach((text, at) => {
      const row = rows[at] ?? copy.appendChild(document.createElement("div"));
      if (row.textContent !== text) row.textContent = text;
    });
  }

  function mark(numbers) {
    copy.querySelectorAll(".warned").forEach((row) => row.classList.remove("warned"));
    numbers.forEach((number) => copy.children[number - 1]?.classList.add("warned"));
  }

  // The caret goes to the line's end: were the line selected, the next key would replace it.
  function goTo(number) {
    const end = area.value.split("\n", number).join("\n").length;
    area.setSelectionRange(end, end);
    area.focus({ preventScroll: true });
    const row = copy.children[number - 1];
    row?.scrollIntoView({ block: "center" });
    row?.animate({ backgroundColor: ["#ffd76a", "#ffd76a", "transparent"] }, 1800);
  }

  return { follow, mark, goTo };
})();
