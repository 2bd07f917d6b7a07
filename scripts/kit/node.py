"""Installs the pinned tools of scripts/node under .local, and prints where they are."""

import fcntl
import shutil
from pathlib import Path

from .install import run_logged
from .process import LOCAL, ROOT, ScriptError, run_main, say

SOURCE = ROOT / "scripts" / "node"
FILES = ("package.json", "package-lock.json")


def install() -> Path:
    folder = LOCAL / "node"
    installed, stamp = folder / "installed.txt", "".join((SOURCE / it).read_text() for it in FILES)
    if not (shutil.which("node") and shutil.which("npm")):
        raise ScriptError("the web board's checks need Node.js 18 or later: apt install nodejs npm")
    folder.mkdir(parents=True, exist_ok=True)
    with (LOCAL / "node.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not installed.exists() or installed.read_text() != stamp:
            say(f"Installing {SOURCE.relative_to(ROOT)} into {folder.relative_to(ROOT)}, once")
            for name in FILES:
                shutil.copy(SOURCE / name, folder)
            command = ["npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit"]
            run_logged("npm", [*command, "--prefix", folder], LOCAL / "node.log")
            installed.write_text(stamp)
    return folder / "node_modules"


if __name__ == "__main__":
    run_main(lambda: print(install()))
