"""Actions, which no rule covers, and the GM's verdicts on them."""
