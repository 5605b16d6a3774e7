"use strict";
// What all scripts share. The others in this folder are served after it, as one file.
// Every page works without them. They only ever insert HTML that the site has rendered and escaped.

const PAUSE_MS = 350;
const PATIENCE_MS = 20_000;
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
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, { headers: { Accept: "text/html" }, signal, ...options });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!response.ok && !one("#problem", page)) throw new Error("The answer is a proxy's, not the site's.");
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

function warning(text) {
  return Object.assign(document.createElement("p"), { className: "notice bad", textContent: text });
}

// A browser may forbid storage, or have no room.
function storage(method, ...values) {
  try {
    return localStorage[method](...values);
  } catch {
    return null;
  }
}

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
