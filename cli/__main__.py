import sys

from . import script

if __name__ == "__main__":
    sys.exit(script())
