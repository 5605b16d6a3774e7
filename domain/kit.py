"""All that a game is written against. docs/new-game.md describes these names; the modules behind them may change."""

from .common.decrees import set_figure
from .common.orders import ORDERS as COMMON_ORDERS
from .common.outcomes import CountryEliminated, GameFinished, RankingsPublished, TurnPaused
from .core.aggregates import Country, Thing, World
from .core.errors import Invalid
from .core.events import GM, CountryEvent, Event, Events, Section, at_once
from .core.figures import Figure, Ruling, everyone, gm_alone, itself
from .core.game import Chance, Game, Piece, Scene, Style
from .core.house_rules import About, HouseRules
from .core.models import Distinct, Flag, Json, Model, Words
from .core.orders import AnyCountry, Ask, Expense, GmOrder, Order, OtherCountry, Problem, Prompt, Review, Sheet, free
from .core.quantities import Amount, Exact, Integer, Number, Positive, Rate, Share, Whole, exact, places, split, whole
from .core.reporting import Article, Goal, Passage, Reporting
from .core.setup import CountrySetup, Setup
from .core.signup import Choice, Signup
from .core.state import State
from .core.text import Message, Text
from .core.turn import Turn
from .notation.tables import Form, Notation, someone_else

__all__ = [
    "COMMON_ORDERS",
    "GM",
    "About",
    "Amount",
    "AnyCountry",
    "Article",
    "Ask",
    "Chance",
    "Choice",
    "Country",
    "CountryEliminated",
    "CountryEvent",
    "CountrySetup",
    "Distinct",
    "Event",
    "Events",
    "Exact",
    "Expense",
    "Figure",
    "Flag",
    "Form",
    "Game",
    "GameFinished",
    "GmOrder",
    "Goal",
    "HouseRules",
    "Integer",
    "Invalid",
    "Json",
    "Message",
    "Model",
    "Notation",
    "Number",
    "Order",
    "OtherCountry",
    "Passage",
    "Piece",
    "Positive",
    "Problem",
    "Prompt",
    "RankingsPublished",
    "Rate",
    "Reporting",
    "Review",
    "Ruling",
    "Scene",
    "Section",
    "Setup",
    "Share",
    "Sheet",
    "Signup",
    "State",
    "Style",
    "Text",
    "Thing",
    "Turn",
    "TurnPaused",
    "Whole",
    "Words",
    "World",
    "at_once",
    "everyone",
    "exact",
    "free",
    "gm_alone",
    "itself",
    "places",
    "set_figure",
    "someone_else",
    "split",
    "whole",
]
