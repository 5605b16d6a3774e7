"""Gives formulas their meaning. One walk over a formula's syntax checks its names and types, and builds a closure.

No Python source is ever made from a rulebook's text. The closures read a Frame, which is a state as formulas see it.
"""
