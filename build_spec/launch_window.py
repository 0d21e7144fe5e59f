"""What the frozen `magicknight` runs."""

import gc
import os
import sys

if __name__ == "__main__":
    # Both shorten the start, so they come before the imports. Our matrices are too small for
    # threads, and the collector is on again once the application exists.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()

    from PySide6.QtWidgets import QApplication

    from magicknight.gui.app import main

    if sys.platform == "win32":
        from ctypes import windll

        if hasattr(windll.ntdll, "wine_get_version"):
            QApplication.setDesktopSettingsAware(False)  # Wine 8 lacks what Qt would ask it.
    sys.exit(main())
