"""What happens in a rulebook's game."""

TOPIC_PREFIX = "custom"
