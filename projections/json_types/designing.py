"""Making a game: rulebooks, starters and simulations."""

from typing import NotRequired

from typing_extensions import TypedDict

from .base import Quantity


class WinsJson(TypedDict):
    played: int
    wins: Quantity
    rate: Quantity
    low: Quantity
    high: Quantity


class SpreadJson(TypedDict):
    least: Quantity
    median: Quantity
    most: Quantity


class FindingJson(TypedDict):
    line: int
    message: str


class RulebookJson(TypedDict):
    valid: bool
    problems: list[FindingJson]
    warnings: list[FindingJson]


class TroubleJson(TypedDict):
    # As it was first met.
    message: str
    games: int
    # It is a rule's, so the turn could not be resolved.
    stops_the_game: bool


class SimulationJson(TypedDict):
    games: int
    seed: str
    stopped: int
    seats: dict[str, WinsJson]
    styles: dict[str, WinsJson]
    turns: SpreadJson
    wealth: SpreadJson
    richest_share: SpreadJson
    # In a rulebook's game: its faults, and the orders that no bot could give or that were always void.
    faults: NotRequired[list[TroubleJson]]
    dead_orders: NotRequired[list[str]]


class FormulaJson(TypedDict):
    cell: str
    formula: str
    value: str


class StarterJson(TypedDict):
    files: list[str]
    # These are there if it was made from a spreadsheet.
    countries: NotRequired[dict[str, str]]
    figures: NotRequired[list[str]]
    formulas: NotRequired[list[FormulaJson]]
    notes: NotRequired[list[str]]
