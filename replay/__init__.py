"""The Python API. These names, with the methods that docs/python.md lists, are all that is public."""

from letopis.domain.errors import AuditFailed, LetopisError, Refused, StoreError, UsageError

from .campaign import Campaign
from .steps.refusal import SheetRefused

__all__ = ["AuditFailed", "Campaign", "LetopisError", "Refused", "SheetRefused", "StoreError", "UsageError"]
