"use strict";

const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
const moves = new WeakMap();

// Gives life to a slider and its buttons: the campaign's, or a battle's when its turn is first shown.
function start(walk) {
  if (moves.has(walk)) return;
  const [controls, stage] = walk.children;
  const [label, previous, slider, next] = controls.children;
  const steps = Array.from(stage.children, (child) => child.content?.firstElementChild ?? child);

  function show() {
    const at = slider.valueAsNumber;
    stage.replaceChildren(steps[at]);
    label.textContent = steps[at].dataset.label;
    slider.setAttribute("aria-valuetext", label.textContent);
    // A button that was really disabled would drop the keyboard's focus.
    previous.setAttribute("aria-disabled", at === 0);
    next.setAttribute("aria-disabled", at === steps.length - 1);
    stage.querySelectorAll(".walk").forEach(start);
    // Another turn is read from its beginning.
    const above = walk.getBoundingClientRect().top;
    if (walk.matches(".turns") && above < 0) scrollBy(0, above);
  }

  function move(by) {
    slider.valueAsNumber += by;
    show();
  }

  moves.set(walk, move);
  slider.addEventListener("input", show);
  previous.addEventListener("click", () => move(-1));
  next.addEventListener("click", () => move(1));
  controls.hidden = false;
  show();
}

// The arrows walk the battle that has the focus, or else the turns. A slider or a wide table keeps its own.
function onKey(event) {
  const { key, target } = event;
  if (!(key in ARROWS) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (target.matches("input") || (target.matches(".table, pre") && target.scrollWidth > target.clientWidth)) return;
  event.preventDefault();
  moves.get(target.closest(".walk") ?? turns)(ARROWS[key]);
}

const turns = document.querySelector(".turns");
if (turns) {
  start(turns);
  document.addEventListener("keydown", onKey);
}
