"use strict";
// The home's pages work without this. It comes after the table's script, and uses that one's helpers.

// Marks the rulebook's lines as the GM types.
function startEditor(form) {
  const [text, lines, findings] = [form.elements.rulebook, one("#lines"), one("#findings")];
  const fetchLatest = fetcher();
  let unsaved = "unsaved" in form.dataset;

  function layOut() {
    const typed = text.value.split("\n");
    while (lines.children.length > typed.length) lines.lastChild.remove();
    typed.forEach((line, at) => {
      const row = lines.children[at] ?? lines.appendChild(document.createElement("div"));
      if (row.textContent !== line) row.textContent = line;
    });
  }

  function mark() {
    for (const row of lines.querySelectorAll("[class]")) ["class", "data-says"].forEach((name) => row.removeAttribute(name));
    // A mistake comes before a slip, and so covers one on the same line.
    for (const finding of [...findings.querySelectorAll("[data-at]")].reverse()) {
      const row = lines.children[finding.dataset.at - 1];
      row?.setAttribute("class", finding.dataset.tone);
      row?.setAttribute("data-says", one("span", finding).textContent);
    }
  }

  const checkSoon = debounced(async () => {
    try {
      const page = await fetchLatest(form.dataset.check, { method: "POST", body: new URLSearchParams({ rulebook: text.value }) });
      if (page) findings.replaceChildren(...partOf(page, "body"));
    } catch {
      findings.textContent = form.dataset.offline;
    }
    mark();
  }, 350);

  text.addEventListener("input", () => {
    unsaved = true;
    one("#changes")?.remove();
    layOut();
    checkSoon();
  });
  on("click", "[data-at] a", (link, event) => {
    event.preventDefault();
    const at = link.parentNode.dataset.at - 1;
    const start = text.value.split("\n").slice(0, at).reduce((length, line) => length + line.length + 1, 0);
    text.focus({ preventScroll: true });
    text.setSelectionRange(start, start);
    lines.children[at]?.scrollIntoView({ block: "center" });
  });
  form.addEventListener("submit", () => (unsaved = false));
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  layOut();
  mark();
}

if (one("#editor")) startEditor(one("#editor"));
if (one("[data-guess]")) one("[data-guess]").value ||= Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
