// The order form: its draft, and its check as you type. Whatever changes the box should call `writeSheet`.

function writeSheet(text) {
  one("#sheet").value = text;
  one("#sheet").dispatchEvent(new Event("input", { bubbles: true }));
}

const isDraft = (form) => form.elements.sheet.value !== form.dataset.stored;

function keptDraft(key) {
  try {
    return JSON.parse(storage("getItem", key));
  } catch {
    return null;
  }
}

// A draft is kept until it is handed in or discarded, however far the game moves on.
function startDraft(form) {
  const { sheet, receipt } = form.elements;
  const { draft: key, moment } = form.dataset;

  function keep(more) {
    if (isDraft(form)) storage("setItem", key, JSON.stringify({ text: sheet.value, moment, ...more }));
    else storage("removeItem", key);
    one("#discard").hidden = !isDraft(form);
    one("#again")?.toggleAttribute("hidden", sheet.value.trim() !== "");
    one("#old-draft").hidden = !isDraft(form) || (more?.moment ?? moment) === moment;
    document.body.classList.toggle("drafting", isDraft(form));
  }

  form.addEventListener("input", () => keep());
  form.addEventListener("submit", () => keep({ sentOver: receipt?.value }));

  const draft = "returned" in form.dataset ? null : keptDraft(key);
  // A sheet that was accepted may come back in other words.
  const accepted = draft?.sentOver !== undefined && form.dataset.stored && draft.sentOver !== receipt?.value;
  if (draft && !accepted) sheet.value = draft.text;
  keep(draft && { moment: draft.moment });
}

function startVerdict(form) {
  const checked = one("#verdict");
  const atRest = "returned" in form.dataset ? [] : [...checked.childNodes];
  const fetchLatest = fetcher();

  async function check() {
    try {
      const body = new URLSearchParams(new FormData(form));
      const page = isDraft(form) && (await fetchLatest(form.dataset.check, { method: "POST", body }));
      if (page === null) return;
      checked.replaceChildren(...(page && isDraft(form) ? partOf(page, "body") : atRest));
    } catch {
      checked.replaceChildren(warning(form.dataset.offline));
    }
    checked.classList.remove("outdated");
    if (form.contains(document.activeElement)) one(".state, .notice", checked)?.scrollIntoView({ block: "nearest" });
  }

  const checkSoon = debounced(check, PAUSE_MS);
  form.elements.sheet.addEventListener("input", () => {
    checked.classList.add("outdated");
    checkSoon();
  });
  if (!("returned" in form.dataset)) check();
}

on("click", "#discard", (button) => {
  writeSheet(button.form.dataset.stored);
  one("#sheet").focus();
});

on("click", "#again", (button, event) => {
  event.preventDefault();
  writeSheet(button.dataset.orders);
  one("#sheet").focus();
});

on("click", "[data-line]", (link, event) => {
  event.preventDefault();
  const [sheet, number] = [one("#sheet"), Number(link.dataset.line)];
  const lines = sheet.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  sheet.focus();
  sheet.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
});

// Orders that were carried out at once leave no standing sheet for their draft to match.
if (one("[data-spent]")) storage("removeItem", one("[data-spent]").dataset.spent);
if (one("#orders")) {
  startDraft(one("#orders"));
  startVerdict(one("#orders"));
}
