"""Cases of names and agreement of verbs. core/text.py says how a template asks for them."""
