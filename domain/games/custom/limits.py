"""The limits of a rulebook, and what its work costs. Replay depends on these figures, so none may ever change.

docs/rulebook-limits.md says how operations are counted.
"""

TEXT_BYTES = 1_000_000
ROWS = 10_000
VALUES = 1_000_000
DICE = 1_000
DIGITS = 1_000

# These keep Python's stack from running out, at a depth that would differ from one machine to another.
FORMULA_DEPTH = 80
BLOCK_DEPTH = 40
DERIVED_DEPTH = 400

# Operations: for one run, and for each part of a resolution (its orders, its rules, its derived figures and sight).
RUN = 5_000_000
RESOLUTION = 12_000_000

# What costs more than one operation.
EVENT = 100
FRACTION = 15
CALL = 10
