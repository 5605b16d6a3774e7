"""Whole sample campaigns, as exported logs."""
