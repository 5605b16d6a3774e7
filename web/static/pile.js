// The GM's browser remembers whose each nickname is, from one turn's pile to the next.

if (one("#pile")) {
  const { dataset, elements } = one("#pile");
  if (!elements.thread.value) elements.remembered.value = storage("getItem", dataset.kept) ?? "";
  on("submit", "#pile", (form, { submitter }) => {
    if (submitter?.value !== "submit") return;
    const chosen = [...form.querySelectorAll("[data-author]")].map((select) => [select.dataset.author, select.value]);
    storage("setItem", dataset.kept, JSON.stringify({ ...keptDraft(dataset.kept), ...Object.fromEntries(chosen) }));
  });
}
