"""Gathering from the log what the projections tell."""
