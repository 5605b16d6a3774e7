"""The Python API. These names, with the methods that docs/python.md lists, are all that is public."""

from letopis.campaign.commands.refusal import SheetRefused
from letopis.domain.core.errors import AuditFailed, LetopisError, Refused, StoreError, UsageError

from .campaign import Campaign

__all__ = ["AuditFailed", "Campaign", "LetopisError", "Refused", "SheetRefused", "StoreError", "UsageError"]
