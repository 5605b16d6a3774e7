"""The events of RealPolitiK. Their names and fields are a stored format."""

TOPIC_PREFIX = "realpolitik"
