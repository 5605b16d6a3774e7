"""check.html, as a player uses it. conftest.py also shows it every file that any test forges."""

import gzip
import hashlib
import json
import re
from pathlib import Path

import pytest

from letopis.domain.common.running.closing import QUICKNET, breaks_the_seal
from letopis.domain.core.events import TOPICS
from letopis.replay import Campaign
from letopis.testing.beacon import OwnBeacon
from support import stranger
from support.browser import PHONE, chromium, complaints
from support.checker import PAGE, agrees
from support.specimens import SPECIMENS

ROOT = PAGE.parent
REAL_123 = "b75c69d0b72a5d906e854e808ba7e2accb1542ac355ae486d591aa9d43765482e26cd02df835d3546d23c4b13e0dfc92"
SHEET = "Привет, <img src=x onerror=alert(1)> 😀!\nindustry 1000"


@pytest.mark.parametrize(
    "file", [*sorted(ROOT.glob("logs/*.jsonl")), *sorted(ROOT.glob("tests/*/*.db.gz"))], ids=lambda file: file.name
)
def test_it_agrees_with_verify_on_the_released_files(here, checker, file):
    Path("source").write_bytes(gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes())
    with Campaign.read("source") as source:
        for viewer in ("gm", "public", min(source.names())):
            content = b"".join(source.lines(viewer))
            assert checker.opinion(content)["last_fingerprint"] == source.verify()["last_fingerprint"]
            agrees(checker, content)


def test_it_tells_each_receipts_fate_and_holds_long_numbers(here, checker):
    with Campaign.create("game.db", SPECIMENS["nations"].setup) as game:
        prize = [{"order": "adjust", "country": "peru", "field": "treasury", "add": 10**40 + 1, "reason": "\x01"}]
        answers = [game.submit("gm", prize, now=True), game.submit("peru", "army 5"), game.submit("peru", "army 6")]
        answers += [game.submit("peru", f"industry {2**53 + 1}", add=True), game.submit("chile", "army 5")]
        game.retract("chile", "a wrong paste")
        game.resolve(force=True)
        answers += [game.submit("china", "army 5"), game.dispute("peru", "treasury", "Мало")]
        game.resolve(force=True)
        game.rollback(2, "again")
        answers.append(game.submit("mexico", "army 5"))
        codes, log = [*(answer["code"] for answer in answers), "0" * 64], b"".join(game.lines("gm"))
        agrees(checker, b"".join(game.lines("peru")), codes)
    fates = ["counted", "replaced", "replaced", "counted", "retracted", "undone", "disputed", "pending", "absent"]
    assert checker.opinion(log, codes)["receipts"] == fates
    agrees(checker, b"\xef\xbb\xbf" + log.replace(b"\n", b"\r\n") + b"\r\n", codes)
    long = json.dumps({"b": [2**53 + 1, -(10**400)], "10": "1" * 20, "9": 1})
    assert checker.evaluate("text => canonical(parsed(text))", long) == stranger.compact(
        json.loads(long), sort_keys=True
    )


def test_its_own_hash_and_pairing(checker):
    texts = ["я" * size + odd for size in (0, 27, 28, 31, 32, 500) for odd in ("", "a")]
    assert checker.evaluate("texts => texts.map(text => H(text))", texts) == [
        hashlib.sha256(text.encode()).hexdigest() for text in texts
    ]

    def genuine(key, *rounds):
        return checker.evaluate("([key, rounds]) => areGenuine(key, rounds)", [key, list(rounds)])

    assert checker.evaluate("QUICKNET") == QUICKNET.model_dump()
    assert genuine(QUICKNET.public_key, {"round": 123, "signature": REAL_123})
    for round, signature in ((124, REAL_123), (123, "9" + REAL_123[1:]), (123, "c0" + "0" * 94)):
        assert not genuine(QUICKNET.public_key, {"round": round, "signature": signature})
    for beacon in map(OwnBeacon, (2, 3, 5, 11)):
        assert genuine(beacon.info["public_key"], *map(beacon.round, (1, 2**40)))
    assert not genuine(beacon.info["public_key"], beacon.round(1) | {"round": 2}, beacon.round(2) | {"round": 1})


def test_a_player_checks_a_closed_turn_on_a_phone(here):
    beacon = OwnBeacon()
    with Campaign.create("game.db", SPECIMENS["nations"].setup) as game:
        game.submit("gm", [{"order": "epidemic", "country": "peru"}])
        game.resolve(force=True)
        code = game.submit("mexico", SHEET, skip_lines=[1])["code"]
        closed = game.close_turn(chain=beacon.info, force=True)
        fingerprint = game.resolve(beacon=beacon.round(closed["round"]))["fingerprint"]
        game.export("early.jsonl", "mexico")
        game.reveal()
        game.publish("site", turn=2)
    assert Path("site/mexico/check.html").read_bytes() == PAGE.read_bytes()

    with chromium() as browser:
        page = browser.new_context(viewport=PHONE, locale="ru-RU", offline=True).new_page()
        faults, asked = complaints(page), []
        # A page that came over plain HTTP, or from a phone's file manager, has none.
        page.add_init_script("delete Crypto.prototype.subtle")
        page.goto(Path("site/mexico/check.html").resolve().as_uri())
        page.on("request", lambda request: asked.append(request.url))

        def chosen(file, words):
            page.set_input_files("#file", file)
            page.get_by_text(words).wait_for()

        chosen("early.jsonl", "это ещё не доказательство")
        assert "пока проверить нельзя" in page.inner_text("#dice")
        page.fill("#fingerprint", closed.posts()[0])
        page.fill("#receipt", f" {code[:30].upper()}\n{code[30:]}")
        assert "закрыт ход 2" in page.inner_text("#history.good")
        assert "скрепляет более поздний" in page.inner_text("#sheet.open")
        page.fill("#fingerprint", fingerprint)
        chosen("site/mexico/extract.jsonl", "Каждый бросок дали")
        assert "<img src=x" in page.inner_text("#sheet.good") and page.locator("#dice.good").count()
        assert page.get_attribute("#result a", "href") == closed["address"]
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        page.click("#language")
        assert all(
            words in page.inner_text("#result") for words in ("own choice", "cannot show", "Such turns here: 1.")
        )
        page.fill("#fingerprint", "ab" * 32)
        assert "not the history" in page.inner_text("#history.bad")
        page.fill("#fingerprint", fingerprint[:-1])
        assert "64 characters" in page.inner_text("#history.open")
        Path("forged").write_bytes(Path("early.jsonl").read_bytes().replace(b"industry 1000", b"industry 1001"))
        chosen("forged", "damaged or forged")
        chosen("game.db", "campaign file")
        chosen("site/mexico/history.csv", "neither an extract nor a log")
        assert not faults and not asked


def test_every_finding_has_its_words_in_both_languages(checker):
    words = checker.evaluate("WORDS")
    used = re.findall(r'(?:say\(|Finding\(|\), |, )"([a-z]\w+)"(?:, \{[^}]*\})?\);', PAGE.read_text(encoding="utf-8"))
    assert len(used) > 40 and set(used) - {"gm", "public"} <= words.keys()
    for english, russian in words.values():
        assert sorted(re.findall(r"\{\w+\}", english)) == sorted(re.findall(r"\{\w+\}", russian))


def test_it_and_the_manual_know_every_event_of_running_a_campaign(checker):
    kinds = {kind.__name__: kind for topic, kind in TOPICS.items() if topic.startswith("chronicle.")}
    outcomes = {name for name, kind in kinds.items() if not kind.lasting}
    sealed = {name for name, kind in kinds.items() if breaks_the_seal(kind.model_construct())}
    assert set(checker.evaluate("OUTCOMES")) == outcomes
    assert set(checker.evaluate("BREAK_THE_SEAL")) == sealed - outcomes
    page = (ROOT / "docs/log-format.md").read_text(encoding="utf-8")
    assert [name for name in kinds if not re.search(rf"`(chronicle\.)?{name}`", page)] == []
