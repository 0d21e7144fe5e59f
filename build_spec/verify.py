"""`dev.py verify`: install what was built somewhere clean, and use it."""

import argparse

from build_spec import uncompiled
from build_spec.linux import checks as linux
from build_spec.windows import checks as windows

CHECKS = {
    "package": linux.check_unpacked,
    "linux": linux.check_in_clean_root,
    "windows": windows.check_under_wine,
    "uncompiled": uncompiled.check_on_a_screen,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="dev.py verify")
    parser.add_argument("what", choices=CHECKS)
    CHECKS[parser.parse_args().what]()
    print("Verified.")
