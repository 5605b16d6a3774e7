// The sliders of turns and of a battle's rounds.

function startWalk(form) {
  const fetchLatest = fetcher();
  const shown = one("#shown");
  const chosen = () => `${form.action}?${new URLSearchParams(new FormData(form))}`;
  let slow;

  // The slider never stands at one turn over the text of another.
  function put(...nodes) {
    clearTimeout(slow);
    shown.replaceChildren(...nodes);
    shown.removeAttribute("aria-busy");
  }

  const show = debounced(async () => {
    const url = chosen();
    try {
      const page = await fetchLatest(url);
      if (!page || url !== chosen()) return;
      put(...partOf(page, "#shown"));
      for (const id of ["#tabs", "#language"]) one(id).replaceWith(one(id, page) ?? one(id));
      history.replaceState(null, "", url);
    } catch {
      if (url === chosen()) put(one("#failed").content.cloneNode(true));
    }
  }, 80);

  function begin() {
    one("output", form).value = form.elements.turn.value;
    // What was shown may be another player's secret, so it must not be there to copy while the new one is on its way.
    if (one("[data-copy]", shown)) put(form.dataset.loading);
    shown.setAttribute("aria-busy", "true");
    clearTimeout(slow);
    slow = setTimeout(put, 600, form.dataset.loading);
    show();
  }

  form.addEventListener("input", begin);
  on("click", "#retry", begin);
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

if (one("#walk")) startWalk(one("#walk"));
