"""Events, aggregates, state, dice, quantities, and what a game is. It names no game."""
