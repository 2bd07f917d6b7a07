"""Finds a program that the page's tests run, or installs it under .local, and prints its path."""

import fcntl
import shutil
import subprocess
import sys
from pathlib import Path

from .install import run_logged
from .process import LOCAL, ScriptError, run_main, say

# Each program with its package on conda-forge, and what else it may be called.
PACKAGES = {"firefox": "firefox>=140", "geckodriver": "geckodriver>=0.36", "caddy": "caddy>=2.6"}
OTHER_NAMES = {"firefox": ["firefox-esr"]}
INSTALLERS = ("micromamba", "mamba", "conda")
# conda-forge's Firefox takes these from the system.
FIREFOX_NEEDS = "apt install libgtk-3-0 libasound2 libx11-xcb1"


def first_installed(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def install(name: str) -> Path:
    folder, installer = LOCAL / name, first_installed(*INSTALLERS)
    installed = folder / "installed.txt"
    # An environment breaks when it is moved, so its place is part of the stamp.
    stamp = f"{folder.resolve()}\n{PACKAGES[name]}"
    LOCAL.mkdir(exist_ok=True)
    with (LOCAL / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not installed.exists() or installed.read_text() != stamp:
            if not installer:
                raise ScriptError(
                    f"{name} is missing. Install it, or one of {', '.join(INSTALLERS)}, "
                    "with which it is fetched from conda-forge"
                )
            say(f"Installing {name} from conda-forge into .local/{name}, once")
            shutil.rmtree(folder, ignore_errors=True)
            command = [installer, "create", "--yes", "--override-channels", "-c", "conda-forge"]
            run_logged(
                name, [*command, "-p", folder.resolve(), PACKAGES[name]], LOCAL / f"{name}.log"
            )
            installed.write_text(stamp)
    return folder / "bin" / name


def find(name: str) -> Path:
    found = Path(first_installed(name, *OTHER_NAMES.get(name, [])) or install(name)).resolve()
    if name == "firefox":
        tried = subprocess.run([found, "--version"], capture_output=True, text=True, check=False)
        if tried.returncode != 0:
            raise ScriptError(f"Firefox does not start. Try: {FIREFOX_NEEDS}\n{tried.stderr}")
    return found


def main() -> None:
    for name in sys.argv[1:]:
        print(find(name))


if __name__ == "__main__":
    run_main(main)
