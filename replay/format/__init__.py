"""The stored format: records, their hashes, and what is kept of them between commands."""
