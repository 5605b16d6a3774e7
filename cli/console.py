"""The standard streams, made safe for any text."""

import codecs
import io
import sys
import unicodedata

# For a console whose code page lacks them. One character for one keeps tables in line.
STAND_INS = str.maketrans("×•·—–−«»“”„‘’─═▶✂→←≈\u00a0\u202f", 'x**---"""""\'\'-=>-><~  ') | {ord("…"): "..."}


def prepare_streams() -> None:
    """A file or a pipe gets UTF-8 whatever the locale. A terminal gets what it can show."""
    codecs.register_error("stand-ins", _stand_ins)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.closed:
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="stand-ins")


def _stand_ins(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


def _stand_in(character: str) -> str:
    """Else its plain form: e for é, and 2 for ²."""
    plain = unicodedata.normalize("NFKD", character.translate(STAND_INS))
    return plain.encode("ascii", "ignore").decode() or "?"
