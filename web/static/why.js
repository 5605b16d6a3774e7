// A figure's explanation, in a dialog. It closes on a tap outside and on Back, as a phone's own do.

const fetchExplanation = fetcher();

on("click", "a.why", async (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const page = await fetchExplanation(link.href).catch(() => location.assign(link.href));
  if (!page) return;
  const dialog = one("#why");
  one("div", dialog).replaceChildren(...partOf(page, "#explanation"));
  if (!dialog.open) {
    // Coming back to an address with a fragment would move the focus there.
    history.replaceState(null, "", location.pathname + location.search);
    history.pushState({ dialog: true }, "");
  }
  dialog.showModal();
  dialog.scrollTop = 0;
});

on("click", "dialog", (dialog, { target, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
});

one("#why")?.addEventListener("close", () => history.state?.dialog && history.back());
addEventListener("popstate", () => one("#why")?.close());
