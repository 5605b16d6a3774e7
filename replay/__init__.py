"""The Python API. These names, with the methods that docs/python.md lists, are all that is public."""

from letopis.campaign.commands.expecting import Expected
from letopis.domain.core.errors import AuditFailed, LetopisError, Refused, StoreError, UsageError

from .campaign import Campaign
from .refusal import SheetRefused

__all__ = ["AuditFailed", "Campaign", "Expected", "LetopisError", "Refused", "SheetRefused", "StoreError", "UsageError"]
