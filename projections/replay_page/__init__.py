"""One HTML file that replays a campaign turn by turn, offline."""

from .page import Battle, Frame, Round, Step, kept_steps, page_of, replay_page, step_of

__all__ = ["Battle", "Frame", "Round", "Step", "kept_steps", "page_of", "replay_page", "step_of"]
