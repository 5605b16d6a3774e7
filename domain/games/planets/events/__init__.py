"""The events of Planets. Their names and fields are stored in logs."""

TOPIC_PREFIX = "planets"
