// What a reader would hold against the page that is open. Each function gives a list of complaints.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const named = (element) => element.outerHTML.replace(/\s+/g, " ").slice(0, 90);

  function sideways() {
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth <= clientWidth) return [];
    const wide = all("body *").filter((one) => one.getBoundingClientRect().right > clientWidth + 1 && !one.closest(".table"));
    return [`the page scrolls sideways: ${wide.slice(0, 2).map(named)}`];
  }

  function hiddenPlaces() {
    const cut = all(".rankings").filter((table) => table.parentNode.scrollWidth > table.parentNode.clientWidth + 1);
    return cut.map(() => "the rankings are cut off");
  }

  function brokenNumbers() {
    const [broken, texts] = [[], document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)];
    while (texts.nextNode()) {
      const node = texts.currentNode;
      if (node.parentElement.closest("svg, textarea, pre, code") || !node.parentElement.checkVisibility()) continue;
      for (const { index, 0: number } of node.data.matchAll(/(?<!\w)\d[\d,.\u00a0\u202f]{1,24}\d(?![\w\u00a0,.])/g)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + number.length);
        const tops = [...range.getClientRects()].filter((box) => box.width).map((box) => Math.round(box.top));
        if (new Set(tops).size > 1) broken.push(`${number} breaks across lines`);
      }
    }
    return broken;
  }

  async function barriers() {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `axe, ${id}: ${nodes[0].html.slice(0, 120)}`);
  }

  // Tab is then pressed once for each control, and `unreached` asked.
  const [reached, covered] = [new Set(), []];
  const controls = () => all("a[href], button, input, select, textarea, summary, [tabindex='0']").filter((one) => !one.disabled);

  function watchFocus() {
    addEventListener("keyup", () => {
      const element = document.activeElement;
      if (element === document.body) return;
      reached.add(element);
      if (element.matches(":focus-visible") && getComputedStyle(element).outlineStyle === "none") {
        covered.push(`its focus does not show: ${named(element)}`);
      }
    });
    // A field of a date takes several presses.
    return controls().length + 8 * all("[type=datetime-local]").length;
  }

  function unreached() {
    const missed = controls().filter((control) => !reached.has(control) && control.type !== "radio");
    return [...covered, ...missed.map((control) => `Tab does not reach ${named(control)}`)];
  }

  const layout = () => [...sideways(), ...hiddenPlaces(), ...brokenNumbers()];
  window.faults = { layout, barriers, watchFocus, unreached };
})()
