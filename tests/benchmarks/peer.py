"""Runs in the peer's own environment: plays 100 phases of Diplomacy, and times their check."""

import json
import random
import sys
import time

from diplomacy import Game
from diplomacy.utils.export import is_valid_saved_game, to_saved_game_format


def played(phases):
    game, chance, count = Game(), random.Random(1), 0
    for _ in range(phases):
        possible = game.get_all_possible_orders()
        for power, places in sorted(game.get_orderable_locations().items()):
            orders = [chance.choice(sorted(possible[place])) for place in sorted(places) if possible[place]]
            game.set_orders(power, orders)
            count += len(orders)
        game.process()
    return to_saved_game_format(game), count


if __name__ == "__main__":
    saved, orders = played(100)
    print(json.dumps({"orders": orders}), flush=True)
    # Each line asks for one timing, so that the two sides can take turns.
    for _ in sys.stdin:
        began = time.perf_counter()
        valid = is_valid_saved_game(saved)
        print(json.dumps({"seconds": time.perf_counter() - began, "valid": valid}), flush=True)
