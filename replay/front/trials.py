"""Games played by bots, and the picture of their wins."""

from letopis.projections import balance, pictures

from ..simulation import simulate

__all__ = ["balance", "pictures", "simulate"]
