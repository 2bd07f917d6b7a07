"""Installs pinned Python packages under .local."""

import fcntl
import shutil
import sys
from pathlib import Path

from .process import LOCAL, ROOT, ScriptError, run_main, running, say, tail, wait_for


def install(name: str) -> Path:
    """The virtual environment that holds scripts/requirements/NAME.txt."""
    requirements = ROOT / "scripts" / "requirements" / f"{name}.txt"
    # Checkouts may share the folder through a link.
    venv = LOCAL.resolve() / name
    installed = venv / "installed.txt"
    # A virtual environment breaks when it is moved, so its place is part of the stamp.
    stamp = f"{venv}\n{requirements.read_text()}"
    LOCAL.mkdir(exist_ok=True)
    with (LOCAL / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if installed.exists() and installed.read_text() == stamp:
            return venv
        if sys.version_info < (3, 11):  # noqa: UP036
            raise ScriptError("Python 3.11 or later is needed")
        say(f"Installing {requirements.relative_to(ROOT)} into .local/{name}, once")
        shutil.rmtree(venv, ignore_errors=True)
        log = LOCAL / f"{name}.log"
        log.unlink(missing_ok=True)
        run_logged("venv", [sys.executable, "-m", "venv", venv], log)
        run_logged(
            "pip", [venv / "bin" / "pip", "install", "--no-compile", "-r", requirements], log
        )
        installed.write_text(stamp)
    return venv


def run_logged(name: str, command: list[str | Path], log: Path) -> None:
    with running(command, log) as child:
        wait_for(name, lambda: child.poll() is not None, patience=1800)
    if child.returncode != 0:
        raise ScriptError(f"{name} failed. The end of {log}:\n{tail(log)}")


if __name__ == "__main__":
    run_main(lambda: print(install(sys.argv[1])))
