"""The one filter. All that a viewer is shown is made from the events that pass it."""

from letopis.domain.core.events import EVERYONE, GM, Audience


def may_see(viewer: str, audience: Audience) -> bool:
    return audience == EVERYONE or viewer == GM or viewer in audience
