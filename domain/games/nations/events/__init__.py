"""The events of Nations. An outcome carries the figures that went into it."""

TOPIC_PREFIX = "nations"
