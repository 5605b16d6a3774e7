"""A public randomness beacon: when its rounds are due, how they are fetched, and whether they are genuine."""
