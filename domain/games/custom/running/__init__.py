"""Runs a rulebook: judges sheets, plays a turn's steps, and works out derived figures and sight."""
