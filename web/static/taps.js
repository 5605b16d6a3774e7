// Orders by tapping: the panel opens over the order page, and each change goes straight into the box.

const fetchTaps = fetcher();
let typedTimer;

// While an amount is being typed, only what follows from it is renewed.
async function tap(form, action, { typing = false } = {}) {
  const dialog = one("#tapping");
  const body = new URLSearchParams([...new FormData(form), ["tap", action], ["scripted", "on"]]);
  clearTimeout(typedTimer);
  dialog.toggleAttribute("data-busy", !typing);
  try {
    const page = await fetchTaps(dialog.dataset.url, { method: "POST", body });
    if (!page) return;
    if (!one("#taps", page)) showTapProblem(one("#problem", page).textContent);
    else if (typing) for (const part of page.querySelectorAll("[data-live]")) renew(part);
    else showPanel(one("#taps", page));
  } catch {
    showTapProblem(one("#orders").dataset.offline);
  }
  dialog.removeAttribute("data-busy");
}

function renew(part) {
  document.getElementById(part.id)?.replaceChildren(...part.childNodes);
}

function showTapProblem(text) {
  one("#tap-problem")?.remove();
  const notice = Object.assign(warning(text), { id: "tap-problem" });
  (one("#tapping[open] .bottom") ?? one("#sheet")).before(notice);
  notice.scrollIntoView({ block: "center" });
}

function showPanel(panel) {
  const [dialog, old, focused] = [one("#tapping"), one("#taps"), document.activeElement];
  const kind = (form) => form?.elements.kind?.value;
  const isSameForm = dialog.open && kind(panel) && kind(panel) === kind(old);
  const unfolded = [...dialog.querySelectorAll("details")].map((details) => details.open);
  const [top, { scrollLeft, scrollTop } = {}] = [dialog.scrollTop, one(".map > div", dialog) ?? undefined];
  if (isSameForm && one(".map input:checked", old)) one(".map input", panel).checked = true;
  one("#tap-problem")?.remove();
  dialog.replaceChildren(panel);
  if (!dialog.open) dialog.showModal();
  if (isSameForm) panel.querySelectorAll("details").forEach((details, at) => (details.open ||= unfolded[at]));
  const twin = (control) => control.name === focused.name && (control.name !== "tap" || control.value === focused.value);
  ((isSameForm && [...panel.elements].find(twin)) || one("h1", panel)).focus({ preventScroll: true });
  dialog.scrollTop = isSameForm ? top : 0;
  one(".map > div", panel)?.scrollTo(scrollLeft, scrollTop);
  markChosen(panel);
  if (panel.elements.sheet.value !== one("#sheet").value) writeSheet(panel.elements.sheet.value);
}

function markChosen(panel) {
  const chosen = [...panel.querySelectorAll("select")].map((select) => select.value);
  for (const shape of panel.querySelectorAll("[data-region]")) {
    shape.classList.toggle("chosen", chosen.includes(shape.dataset.region));
  }
  const [board, cell] = [one("[data-cells]", panel), chosen.find((value) => /^\d+,\d+$/.test(value))];
  if (!board || !cell) return;
  const [[x, y], size] = [cell.split(","), board.getAttribute("width") / board.dataset.cells.split(" ")[0]];
  const mark = document.createElementNS(board.namespaceURI, "rect");
  const shape = { x: x * size, y: y * size, width: size, height: size, fill: "none", class: "chosen" };
  for (const [name, value] of Object.entries(shape)) mark.setAttribute(name, value);
  board.parentNode.append(mark);
}

// A name or a token may lie over the shape.
function placeAt(picture, { clientX: x, clientY: y }) {
  const region = document.elementsFromPoint(x, y).find((shape) => shape.dataset?.region);
  const board = one("[data-cells]", picture);
  if (!board) return region?.dataset.region;
  const [box, [across, down]] = [board.getBoundingClientRect(), board.dataset.cells.split(" ")];
  const cell = [((x - box.left) / box.width) * across, ((y - box.top) / box.height) * down].map(Math.floor);
  return cell[0] >= 0 && cell[0] < across && cell[1] >= 0 && cell[1] < down ? cell.join(",") : undefined;
}

if (one("#tapping")) {
  const isBusy = () => one("#tapping").hasAttribute("data-busy");
  on("click", "#start-tapping, #taps button", (button, event) => {
    event.preventDefault();
    if (button.id === "tapped-all") one("#tapping").close();
    else if (!isBusy()) tap(button.form, button.value);
  });
  on("click", ".map svg, .field svg", (picture, event) => {
    const place = placeAt(picture, event);
    if (place && !isBusy()) tap(picture.closest("#taps") ?? one("#orders"), `place ${place}`);
  });
  on("input", "#taps [name]", (input) => {
    if (input.matches("select, [type=checkbox]")) return tap(input.form, "look");
    clearTimeout(typedTimer);
    typedTimer = setTimeout(() => tap(input.form, "look", { typing: true }), PAUSE_MS);
  });
  one("#tapping").addEventListener("close", () => {
    clearTimeout(typedTimer);
    one("#hand-in .main").focus();
  });
}
