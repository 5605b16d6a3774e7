"""The JSON that programs get. A key is never renamed or removed; a later release may add some.

Only a type checker and the tests import this, so it costs a command nothing.
"""

# ruff: noqa: F403
from .audits import *
from .base import *
from .designing import *
from .reading import *
from .sheets import *
from .turns import *
from .verdicts import *
