"use strict";
// Every page works without this. It adds the verdict as you type, drafts, live sliders and copying.
// It only ever inserts HTML that the site has rendered and escaped.

const PAUSE_MS = 350;
const one = (selector, within = document) => within.querySelector(selector);

function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  });
}

// Gives a function that fetches a page. Only its latest call gets one: a slow answer never covers a newer.
function fetcher() {
  let calls = 0;
  return async (url, options) => {
    const call = ++calls;
    const response = await fetch(url, { headers: { Accept: "text/html" }, ...options });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return call === calls ? page : null;
  };
}

function debounced(act, wait) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, wait);
  };
}

// What a fetched page has in that place, or else why it has not.
function partOf(page, selector) {
  const problem = one("#problem", page);
  problem?.classList.add("notice", "bad");
  return problem ? [problem] : [...one(selector, page).childNodes];
}

// Orders

// A browser may forbid storage, or have no room.
function storage(method, ...values) {
  try {
    return localStorage[method](...values);
  } catch {
    return null;
  }
}

function startOrders(form) {
  const [sheet, verdict, discard] = ["#sheet", "#verdict", "#discard"].map((id) => one(id));
  const key = form.dataset.draft;
  const fetchLatest = fetcher();
  const isDraft = () => sheet.value !== form.dataset.stored;

  function keep() {
    if (isDraft()) storage("setItem", key, sheet.value);
    else storage("removeItem", key);
    discard.hidden = !isDraft();
  }

  async function check() {
    try {
      const body = new URLSearchParams(new FormData(form));
      const page = isDraft() && (await fetchLatest(form.dataset.verdict, { method: "POST", body }));
      if (page === null) return;
      verdict.replaceChildren(...(page && isDraft() ? partOf(page, "body") : []));
    } catch {
      verdict.textContent = form.dataset.offline;
    }
    verdict.classList.remove("outdated");
  }

  const checkSoon = debounced(check, PAUSE_MS);
  form.addEventListener("input", () => {
    keep();
    verdict.classList.add("outdated");
    checkSoon();
  });
  discard.addEventListener("click", () => {
    sheet.value = form.dataset.stored;
    sheet.dispatchEvent(new Event("input", { bubbles: true }));
    sheet.focus();
  });
  on("click", "[data-line]", (link, event) => {
    event.preventDefault();
    selectLine(sheet, Number(link.dataset.line));
  });

  if (!("returned" in form.dataset)) {
    sheet.value = storage("getItem", key) ?? sheet.value;
    check();
  }
  keep();
}

function selectLine(area, number) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
}

// Turns and battles

function startWalk(form) {
  const fetchLatest = fetcher();
  const chosen = () => `${form.action}?${new URLSearchParams(new FormData(form))}`;
  const show = debounced(async () => {
    const url = chosen();
    const page = await fetchLatest(url).catch(() => form.submit());
    if (!page || url !== chosen()) return;
    one("#shown").replaceChildren(...partOf(page, "#shown"));
    for (const id of ["#tabs", "#language"]) one(id).replaceWith(one(id, page) ?? one(id));
    history.replaceState(null, "", url);
  }, 80);
  form.addEventListener("input", () => {
    one("output", form).value = form.elements.turn.value;
    // What was shown may be another player's secret, so it must not be there to copy while the new one is on its way.
    if (one("#shown [data-copy]")) one("#shown").textContent = form.dataset.loading;
    show();
  });
}

on("click", "[data-by]", (button) => {
  const slider = one("input", button.parentNode);
  slider.valueAsNumber += Number(button.dataset.by);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
});

on("input", ".battle input", (slider) => {
  const rounds = slider.closest(".battle").querySelectorAll(".round");
  rounds.forEach((round, at) => round.classList.toggle("current", at === slider.valueAsNumber));
  slider.setAttribute("aria-valuetext", rounds[slider.valueAsNumber].dataset.caption);
});

// Explanations

const fetchExplanation = fetcher();

on("click", "a.why", async (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const page = await fetchExplanation(link.href).catch(() => location.assign(link.href));
  if (!page) return;
  one("#why > div").replaceChildren(...partOf(page, "#explanation"));
  one("#why").showModal();
  one("#why").scrollTop = 0;
});

// An order's form

// A figure is offered only with the kind of holder that has it.
function offerFigures(change) {
  const [holder, figure] = change.querySelectorAll("select");
  for (const group of figure.querySelectorAll("optgroup")) {
    group.hidden = group.disabled = group.label !== holder.selectedOptions[0]?.parentNode.label;
  }
  if (figure.selectedOptions[0]?.parentNode.disabled) figure.value = "";
}

function startOrder(form) {
  const [foreseen, fetchLatest] = [one("#foreseen"), fetcher()];
  const peek = debounced(async () => {
    const body = new URLSearchParams([...new FormData(form), ["do", "peek"]]);
    try {
      // By its attribute, since the form has an input called "action".
      const page = await fetchLatest(form.getAttribute("action"), { method: "POST", body });
      if (page) foreseen.replaceChildren(...partOf(page, "body"));
    } catch {
      foreseen.textContent = form.dataset.offline;
    }
  }, PAUSE_MS);
  form.addEventListener("input", ({ target }) => {
    if (target.closest(".change")) offerFigures(target.closest(".change"));
    if (!foreseen.contains(target)) peek();
  });
  form.querySelectorAll(".change").forEach(offerFigures);
  if (!foreseen.children.length && one("textarea", form)?.value) peek();
}

// The GM's desk

on("click", "[data-copy]", async (button) => {
  const post = document.getElementById(button.dataset.copy);
  post.select();
  // Over plain HTTP a browser offers only the old way.
  const copied = await navigator.clipboard?.writeText(post.value).then(() => true, () => false);
  if (copied || document.execCommand("copy")) button.textContent = button.dataset.done;
});

// A preview is remembered, so that Resolve stops if a sheet has changed, though the GM looked at other pages meanwhile.
function recallPreview(field) {
  if ("outdated" in field.dataset) storage("removeItem", field.dataset.kept);
  else if (field.value) storage("setItem", field.dataset.kept, field.value);
  else field.value = storage("getItem", field.dataset.kept) ?? "";
}

// In a campaign with no zone of its own, the GM's clock counts. By the zone's name the site knows when it changes.
on("submit", "#deadline", ({ elements }) => {
  elements.zone.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
});

// A second click would do nothing twice, but its answer would say "already done".
on("submit", "form[method=post]", (form, event) => {
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  // The player may stop the loading, or come back to this page.
  setTimeout(() => form.removeAttribute("aria-busy"), 5000);
});

document.documentElement.classList.add("js");
for (const time of document.querySelectorAll("time")) {
  const style = { dateStyle: "full", timeStyle: "short" };
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, style);
}
// A reload then asks for the page, and does not send an old form again over a newer draft.
history.replaceState(null, "", location.href);
// Orders that were carried out at once leave no standing sheet for their draft to match.
if (one("[data-spent]")) storage("removeItem", one("[data-spent]").dataset.spent);
if (one("#orders")) startOrders(one("#orders"));
if (one("#order")) startOrder(one("#order"));
if (one("[name=preview]")) recallPreview(one("[name=preview]"));
if (one("#walk")) startWalk(one("#walk"));
