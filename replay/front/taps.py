"""What a front end needs to build a country's sheet by taps."""

from letopis.projections.forms.rewriting import SheetText
from letopis.projections.forms.tapping import TapForm, forecast, offers, purses
from letopis.projections.forms.trials import Draft

__all__ = ["Draft", "SheetText", "TapForm", "forecast", "offers", "purses"]
