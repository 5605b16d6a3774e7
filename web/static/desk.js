// The GM's desk.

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

if (one("[name=preview]")) recallPreview(one("[name=preview]"));
