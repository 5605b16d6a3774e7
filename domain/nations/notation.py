"""How its orders are typed."""

NOTATION = None
