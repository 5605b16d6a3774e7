"""A GM's home: the folder of their games, and all that its page does there. Front ends share it, so no web is here."""
