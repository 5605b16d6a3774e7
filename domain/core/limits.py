"""The stated limits, which keep the work of any step bounded."""

FILE_BYTES = 1_000_000
ORDERS = 10_000
COUNTRIES = 1_000
DIGITS = 2_000
NESTING = 32
EVENT_BYTES = 16_000_000
