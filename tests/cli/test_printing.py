"""Where documents go: files, pipes, closed streams and old consoles."""

import io
import json
import os
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from letopis.cli.app import run
from support.command import data, file, letopis, spawn

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX streams and file names")


@pytest.mark.parametrize(
    "command",
    [
        "status game.db",
        "view game.db --as mexico --format json",
        "report game.db --as mexico --format bbcode",
        "log game.db",
        "history game.db",
        "suggest game.db peru",
        "explain game.db countries.peru.treasury --as peru",
        "verify game.db",
        "links game.db",
    ],
)
def test_out_writes_what_would_be_printed(game, command):
    file("отчёт.txt", "an earlier one")
    assert letopis(*command.split(), "--lang", "ru", "--out", "отчёт.txt").out == ""
    assert Path("отчёт.txt").read_bytes().decode() == letopis(*command.split(), "--lang", "ru").out


def test_a_refusal_takes_the_place_of_an_earlier_receipt(game):
    letopis("submit", game, "peru", file("good.txt", "army 5"), "--out", "answer.txt")
    refused = letopis("submit", game, "peru", file("bad.txt", "armmmmy 5"), "--out", "answer.txt", code=3)
    assert "armmmmy" in Path("answer.txt").read_text(encoding="utf-8")
    assert refused.err.count("\n") == 1


@pytest.mark.parametrize(
    ("out", "words"), [("game.db", "перезаписывать нельзя"), ("no/such.txt", "такого файла"), (".", "папка")]
)
def test_an_out_that_cannot_be_written_stops_the_step_before_it_is_taken(game, out, words):
    assert words in letopis("resolve", game, "--force", "--out", out, "--lang", "ru", code=1).err
    assert data("status", game)["turn"] == 3


def test_out_never_replaces_what_the_command_reads(game):
    letopis("export", game, "log.jsonl", "--as", "gm")
    assert "--out" in letopis("report", "log.jsonl", "--out", "./log.jsonl", code=1).err
    assert data("verify", "log.jsonl")["intact"]


@pytest.mark.parametrize("command", [[], ["resolve"], ["submit"]])
def test_help_shows_no_value_after_a_flag(command):
    shown = letopis(*command, "--help").out
    assert "--help" in shown and "bool" not in shown.lower()


def test_a_usage_error_quotes_no_password(game):
    for before in ([], ["status", game]):
        error = letopis(*before, "postgresql://gm:hunter2@/club?campaign=x", code=2).err
        assert "<URL>" in error and "hunter2" not in error


class Console(io.BytesIO):
    def isatty(self):
        return True


def test_an_old_console_gets_stand_ins_for_what_it_lacks(game):
    letopis("submit", game, "peru", file("sheet.txt", "заявление: «Мир» — 2 × 3 • café…"))
    letopis("resolve", game, "--force")
    with redirect_stdout(io.TextIOWrapper(Console(), encoding="cp866")) as console:
        assert run(["report", game, "--as", "peru"]) == 0
    shown = console.buffer.getvalue().decode("cp866")
    assert '"Мир" - 2 x 3 * cafe...' in shown and "?" not in shown


@pytest.mark.parametrize("command", ["serve game.db --port 0 --lang ru", "--help"])
def test_nothing_fails_to_print_under_a_western_code_page(game, command):
    with spawn(*command.split(), env=os.environ | {"PYTHONIOENCODING": "cp1252"}) as process:
        printed = process.stdout.readline() + process.stdout.readline()
        process.kill()
    assert "Стол открыт" in printed or "Usage" in printed


@posix
def test_a_closed_output_does_not_hide_that_the_turn_was_resolved(game):
    process = spawn("resolve", game, "--force", "--lang", "en", preexec_fn=lambda: os.close(1))
    assert "what the command stored is stored" in process.communicate()[1]
    assert (process.returncode, data("status", game)["turn"]) == (1, 4)


@posix
def test_a_closed_input_or_error_stream_is_no_fault(game):
    process = spawn("submit", game, "peru", "-", "--lang", "en", preexec_fn=lambda: os.close(0))
    assert "is closed" in process.communicate()[1]
    process = spawn("verify", game, "--format", "json", preexec_fn=lambda: os.close(2))
    assert json.loads(process.communicate()[0])["intact"]


@posix
def test_a_file_name_that_is_not_utf8_still_gets_its_json(game):
    odd = os.fsdecode("Перу".encode("cp1251"))
    file(f"inbox/{odd}.txt", "army 5")
    file("inbox/china.txt", "army 5")
    sheets = data("submit", game, "--dir", "inbox", code=3)["sheets"]
    assert [(sheet["file"], sheet["accepted"]) for sheet in sheets] == [("china.txt", True), ("????.txt", False)]
    assert data("export", game, odd)["file"] == "????"
