"""Learns the loose reader's weights from the messages in tests/messages. Its README tells how to run this."""
