"""All that the bot says, and what it makes of what it hears. `router.py` is the way in."""
