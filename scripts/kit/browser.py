"""Just enough of a WebDriver client to click in a headless Chromium."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from .client import Client, Json, await_server
from .process import ScriptError, free_port, running

FLAGS = (Path(__file__).parent / "chromium-flags.txt").read_text().split()


class Browser:
    def __init__(self, port: int) -> None:
        self._driver = Client(port)
        # Chromium will not start its sandbox as root.
        flags = [*FLAGS, "--no-sandbox"] if os.geteuid() == 0 else FLAGS
        wishes = {"capabilities": {"alwaysMatch": {"goog:chromeOptions": {"args": flags}}}}
        session = self._driver.call("POST", "/session", wishes)["value"]["sessionId"]
        self._path = f"/session/{session}"
        self.call("/timeouts", {"implicit": 120_000})

    def call(self, path: str, body: Json | None = None) -> Any:  # noqa: ANN401
        return self._driver.call("GET" if body is None else "POST", self._path + path, body)[
            "value"
        ]

    def run(self, script: str) -> Any:  # noqa: ANN401
        """What the body of a function returns, awaited if it is a promise."""
        return self.call("/execute/sync", {"script": script, "args": []})

    def find(self, selector: str) -> str:
        """Waits for an element, and gives its path."""
        (found,) = self.call("/element", {"using": "css selector", "value": selector}).values()
        return f"/element/{found}"

    def click(self, selector: str) -> None:
        self.find(selector)
        self.run(f"document.querySelector({selector!r}).click()")

    def close(self) -> None:
        with suppress(OSError, ScriptError):
            self._driver.call("DELETE", self._path)


@contextmanager
def browser(folder: Path) -> Iterator[Browser]:
    """A browser with a profile of its own."""
    if not shutil.which("chromedriver"):
        raise ScriptError(
            "Chromium and its driver are needed: apt install chromium chromium-driver"
        )
    port, log = free_port(), folder / "chromedriver.log"
    with running(["chromedriver", f"--port={port}"], log) as child:
        await_server("chromedriver", child, log, port, "/status")
        opened = Browser(port)
        try:
            yield opened
        finally:
            opened.close()
