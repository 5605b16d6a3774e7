"""The events of Planets. Their names and fields are stored in logs."""
