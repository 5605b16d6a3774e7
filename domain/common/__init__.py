"""The orders, events and rules that every game shares."""
