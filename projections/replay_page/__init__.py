"""One HTML file that replays a campaign turn by turn, offline."""

from .page import Battle, Frame, Round, replay_page

__all__ = ["Battle", "Frame", "Round", "replay_page"]
