"""What only a GM types: a verdict over several lines, and changes to figures and house rules by their names.

These need the whole state's names, and a block of lines. So they are read first, and left in the text as JSON.
"""
