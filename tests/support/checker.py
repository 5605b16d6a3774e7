"""check.html in a real browser, beside `verify`. They must say the same of any file."""

import base64
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from letopis.replay import Campaign, LetopisError

from .browser import chromium

PAGE = Path(__file__).parents[2] / "check.html"
COUNTS = ("events", "unsealed", "last_fingerprint", "fingerprints", "commitments", "rolls", "unchecked_rolls")

OPINION = """async ([file, codes]) => {
  let found;
  try {
    found = await audit(Uint8Array.from(atob(file), letter => letter.charCodeAt(0)));
  } catch (error) {
    if (error instanceof Finding) return null;
    throw error;
  }
  const { events, seals, dice, closings } = found, rolls = dice.rolls.filter(roll => roll.checked).length;
  return {
    events: events.length, unsealed: events.length - last(seals).number,
    last_fingerprint: last(seals).fields.fingerprint,
    fingerprints: seals.length, commitments: dice.opened, rolls, unchecked_rolls: dice.rolls.length - rolls,
    closings: closings.all.map(one => [one.fingerprint, one.state, closings.foreseen.has(one.turn)]),
    receipts: codes.map(code => fateOf(found, code).status),
  };
}"""


class Checker:
    """One browser for all tests, started at need. A thread can run only one Playwright, so it has its own."""

    def __init__(self):
        self._thread, self._stack = ThreadPoolExecutor(1), ExitStack()

    def opinion(self, content, codes=()):
        """None if the file is refused."""
        return self.evaluate(OPINION, [base64.b64encode(content).decode(), list(codes)])

    def evaluate(self, script, argument=None):
        return self._thread.submit(lambda: self._page.evaluate(script, argument)).result()

    def close(self):
        self._thread.submit(self._stack.close).result()
        self._thread.shutdown()

    @cached_property
    def _page(self):
        page = self._stack.enter_context(chromium()).new_page()
        page.goto(PAGE.as_uri())
        return page


def agrees(checker, content, codes=()):
    assert checker.opinion(content, codes) == by_verify(content, codes), "check.html and verify disagree"


def by_verify(content, codes=()):
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "file")).write_bytes(content)
        try:
            with Campaign.read(file) as source:
                found = source.verify()
                receipts = [source.verify(receipt=code)["receipt"]["status"] for code in codes]
        except LetopisError:
            return None
    closings = [[one["fingerprint"], one["state"], one["foreseen"]] for one in found.get("closings", [])]
    return {key: found[key] for key in COUNTS} | {"closings": closings, "receipts": receipts}
