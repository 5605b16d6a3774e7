"""Lines by the exact forms, each parsed once."""

from .layout import Line
from .likeness import LikeLines
from .lines import LineReading, read_line
from .reader import Passage, Reader

LONG_SHEET = 200


class ExactLines:
    def __init__(self, reader: Reader, count: int) -> None:
        self.reader = reader
        self._read = LikeLines().read if count > LONG_SHEET else read_line
        self._known: dict[str, tuple[Passage, LineReading]] = {}

    def read(self, line: Line) -> tuple[Passage, LineReading]:
        if (key := line.clean + line.raw) not in self._known:
            scan = Passage(self.reader, line.raw, line.clean)
            self._known[key] = scan, self._read(scan)
        return self._known[key]

    def is_order(self, line: Line) -> bool:
        reading = self.read(line)[1]
        return reading.is_whole and bool(reading.orders)
