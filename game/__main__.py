"""Arguments and wiring."""

import sys
from pathlib import Path

from game.terminal.check import check

if __name__ == "__main__":
    sys.exit(not check(Path(sys.argv[2])))
