"""The computer's drives and mounted volumes, for the file list."""

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

# Where macOS and the Linux desktops put what is plugged in, and where people mount things by hand.
VOLUMES = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*", "mnt/*", "mnt/*/*")
SHARES = "run/user/*/gvfs/*"  # network shares and phones, which are folders of one mount


def drives(root: Path = Path("/")) -> list[Path]:
    if sys.platform == "win32":
        # No drive is opened, as an empty reader or a lost network share would take seconds to answer.
        present = ctypes.windll.kernel32.GetLogicalDrives()
        return [Path(f"{letter}:\\") for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1]
    mounted = {it for pattern in VOLUMES for it in _matches(root, pattern) if os.path.ismount(it)}
    return [root, *sorted(mounted.union(_matches(root, SHARES)))]


def _matches(root: Path, pattern: str) -> list[Path]:
    with suppress(OSError):
        return [it for it in root.glob(pattern) if not it.name.startswith(".")]
    return []
