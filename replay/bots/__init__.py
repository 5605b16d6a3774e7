"""Bots at play. How each one thinks is in its own game's folder."""
