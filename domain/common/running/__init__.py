"""The events of running a campaign, as against playing it. None of them changes a figure."""

TOPIC_PREFIX = "chronicle"
