"""Rulebooks: finding one's text, and checking it."""

from letopis.campaign.inputs.rulebooks import rulebook_in
from letopis.campaign.queries.rulebooks import check_rulebook, language_of

__all__ = ["check_rulebook", "language_of", "rulebook_in"]
