"""The rules, and nothing else: no clock, no chance but the dice, no files."""
