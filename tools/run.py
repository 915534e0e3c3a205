"""Play from a checkout, or with `test` run the tests. The first run makes .venv and installs into it."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(target: str) -> None:
    """Install unless this pyproject.toml has been installed here before."""
    wanted = f"{ROOT} {target} {(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}"
    stamp = VENV / f"installed-{hashlib.sha256(ascii(wanted).encode()).hexdigest()[:16]}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting up .venv. This happens once, and takes a minute or two.", flush=True)
    if not any(VENV.glob("installed-*")) or not PYTHON.exists():
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    point_to_checkout()  # or a Python that an earlier install left broken could not run pip
    pip = [
        str(PYTHON),
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--editable",
        target,
    ]
    if subprocess.call(pip, cwd=ROOT):
        sys.exit("The packages could not be installed. Check the network, and run this again.")
    point_to_checkout()
    stamp.touch()


def point_to_checkout() -> None:
    """An install names this folder in UTF-8, but Python before 3.13 reads it in the system's encoding.

    A relative path has no accents in it.
    """
    for pointer in VENV.glob("[Ll]ib/**/site-packages/*smallhours*.pth"):
        pointer.write_text(f"{os.path.relpath(ROOT, pointer.parent)}\n", encoding="ascii")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Small Hours needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install(".[dev]")
        return subprocess.call([str(PYTHON), "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=ROOT)
    install(".")
    return subprocess.call([str(PYTHON), "-P", "-m", "game", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
