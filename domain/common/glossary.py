"""Phrases that many messages use."""

from ..core.text import Message, Text


def span(first: int, last: int) -> Message:
    one = Text("turn {first:plain}", "ход {first:plain}")
    many = Text("turns {first:plain} to {last:plain}", "ходы {first:plain}–{last:plain}")
    return (one if first == last else many)(first=first, last=last)
