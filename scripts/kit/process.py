"""Child processes that end with the script, and waits that show signs of life."""

import random
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LOCAL = ROOT / ".local"

Child = subprocess.Popen[bytes]


class ScriptError(Exception):
    """A failure whose message is all that the user needs."""


def run_main(main: Callable[[], None]) -> None:
    """Runs a script, so that a signal unwinds it and stops its children."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    try:
        main()
    except ScriptError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def wait_for(what: str, done: Callable[[], bool], patience: float = 600) -> None:
    """Polls `done`, with a line every ten seconds."""
    began = time.monotonic()
    lines = 0
    while not done():
        waited = time.monotonic() - began
        if waited > patience:
            raise ScriptError(f"gave up waiting for {what} after {waited:.0f} s")
        if waited // 10 > lines:
            lines += 1
            say(f"  waiting for {what} ({waited:.0f} s)")
        time.sleep(0.1)


@contextmanager
def running(
    command: Sequence[str | Path], log: Path, env: dict[str, str] | None = None
) -> Iterator[Child]:
    """Runs `command` for as long as the block lasts."""
    with log.open("ab") as output:
        child = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.STDOUT, env=env
        )
    try:
        yield child
    finally:
        child.terminate()
        try:
            child.wait(10)
        except (subprocess.TimeoutExpired, KeyboardInterrupt):
            child.kill()
            child.wait()


def check_alive(name: str, child: Child, log: Path) -> None:
    if child.poll() is not None:
        raise ScriptError(f"{name} stopped. The end of {log}:\n{tail(log)}")


def tail(log: Path) -> str:
    return "\n".join(log.read_text(errors="replace").splitlines()[-20:])


def free_port(preferred: int | None = None) -> int:
    """A loopback port, below those that the system hands to outgoing connections."""
    others = random.sample(range(10_000, 20_000), 100)
    for port in [preferred, *others] if preferred else others:
        with socket.socket() as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
            return port
    raise ScriptError("no free port on 127.0.0.1")


def free_ports(count: int, preferred: int | None = None) -> list[int]:
    """Different ones, of which the first is `preferred` if that is free."""
    ports = [free_port(preferred)]
    while len(ports) < count:
        if (port := free_port()) not in ports:
            ports.append(port)
    return ports
