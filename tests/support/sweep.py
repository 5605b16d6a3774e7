"""What is wrong with a page at three widths, by keyboard, and by axe."""

from pathlib import Path

WIDTHS = (1280, 390, 320)
FAULTS = Path(__file__).with_name("faults.js").read_text(encoding="utf-8")


def faults_of(tab, axe, url):
    tab.open(url)
    tab.run(f"(function () {{ {axe}\n}}).call(window) ?? 0")
    tab.run(FAULTS)
    found = []
    for width in WIDTHS:
        tab.resize(width)
        found += [f"{width} px: {fault}" for fault in tab.run("faults.layout()")]
    tab.press(*["Tab"] * tab.run("faults.watchFocus()"))
    found += tab.run("faults.unreached()")
    tab.run("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    found += [f"unfolded: {fault}" for fault in tab.run("faults.layout()")]
    return [f"{url.rpartition('/')[2]}: {fault}" for fault in [*found, *tab.run("faults.barriers()")]]
