"""The format that a log needs for an event, so that an older Letopis refuses the log plainly."""

from letopis.domain.common.running.campaign import FORMAT, SecretOpened
from letopis.domain.common.running.sheets import OrdersOpened, WholeSheet
from letopis.domain.core.events import Event
from letopis.domain.games import game_named
from letopis.store.records import event_in


def format_for(event: Event, game_name: str) -> int:
    """An old event may carry what is new: a sheet its orders, and a declassified copy its event."""
    own = event.needs_format()
    if isinstance(event, SecretOpened):
        return max(own, format_for(event_in(event.body), game_name))
    if not isinstance(event, WholeSheet | OrdersOpened):
        return own
    game = game_named(game_name)
    kinds = ((game.kinds.get(order["order"]), order) for order in event.orders)
    return max([own, *(kind.needs_format(game, order) if kind else FORMAT for kind, order in kinds)])
