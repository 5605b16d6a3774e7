"""Setups: writing an example, and reading one."""

from letopis.campaign.commands.founding import plan
from letopis.campaign.inputs.parsing import text_of
from letopis.campaign.inputs.rulebooks import with_its_rulebook
from letopis.campaign.inputs.template import template

__all__ = ["plan", "template", "text_of", "with_its_rulebook"]
