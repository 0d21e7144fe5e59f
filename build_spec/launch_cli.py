"""What the frozen `magicknight-cli` runs."""

import sys

from magicknight.core.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
