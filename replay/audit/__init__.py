"""Audits: `verify` checks the hashes, and `replay` the rules."""
