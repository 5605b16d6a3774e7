"""The GM's home page, which does all that would otherwise need a command. It is a front end on `replay/home/`.

launch → site → door → pages/
"""
