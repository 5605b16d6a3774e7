"""The orders, events and rules that every game shares."""

TOPIC_PREFIX = "common"
