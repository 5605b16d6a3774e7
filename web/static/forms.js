// The form of one of the GM's orders.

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

if (one("#order")) startOrder(one("#order"));
