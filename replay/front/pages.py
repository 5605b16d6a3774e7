"""The parts that pages and printed text are made of."""

from letopis.campaign.checker import checker
from letopis.projections import battles, cards, gallery
from letopis.projections.formats.characters import harmless, one_line
from letopis.projections.formats.html import STYLESHEET, html_fragment
from letopis.projections.forms import OrderForm, forms_for
from letopis.projections.reports import Report

__all__ = [
    "STYLESHEET",
    "OrderForm",
    "Report",
    "battles",
    "cards",
    "checker",
    "forms_for",
    "gallery",
    "harmless",
    "html_fragment",
    "one_line",
]
