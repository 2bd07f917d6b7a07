"""From a click in one browser to the new tile in another, with the bot on a real Synapse.

The browsers share this machine and have no GPU, so their animations are off.
"""

import random
import selectors
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlsplit

from .bot import board_address, bot, messages_from
from .browser import Browser, browser
from .homeserver import synapse
from .process import ScriptError, free_port, say

CROWDS = (0, 100)
PATIENCE = 120
# Lets the driver, the bot and Synapse finish with one move before the next is timed.
PAUSE_MS = 500
STAGES = ("in the other page", "and its next frame", "at the last watcher")

DRAFT = """
    const pick = (selector, share) => {{
      const all = document.querySelectorAll(selector);
      all[Math.floor(all.length * share)]?.click();
    }};
    pick("button.spot", {spot});
    pick(".square", {square});
    window.clicked = new Promise((done) => setTimeout(() => {{
      done(Date.now());
      document.getElementById("do-confirm").click();
    }}, {pause}));"""

AWAIT_TILE = """
    window.seen = new Promise((done) => new MutationObserver((_, observer) => {
      observer.disconnect();
      const shown = Date.now();
      requestAnimationFrame(() => setTimeout(() => done([shown, Date.now()])));
    }).observe(document.getElementById("tiles"), { childList: true }));"""


def measure(binary: Path, folder: Path, games: int) -> str:
    lines = ["From a click to the new tile, in milliseconds"]
    with synapse(folder) as server, ExitStack() as stack:
        host, *people = (server.register(name, name) for name in ("bastide", "one", "two"))
        room = people[0].create_room("Clicks", [people[1].user, host.user])
        people[1].join(room)
        login = {"homeserver": server.url, "user": host.user, "password": "bastide"}
        config = {"matrix": login, "web": {"listen": f"127.0.0.1:{free_port()}"}}
        running = stack.enter_context(bot(binary, folder, config))
        address = board_address(people[0], room, messages_from(host.user, people[0], running))
        pages = [stack.enter_context(browser(folder)) for _ in people]
        for person, page in zip(people, pages, strict=True):
            page.call("/url", {"url": address})
            page.click("#do-take-seat")
            person.say(room, page.call(page.find("#code") + "/text"))
        for crowd in CROWDS:
            with watchers(address, crowd) as streams:
                times = []
                for game in range(games):
                    say(f"Timing game {game + 1} of {games} with {crowd} watchers")
                    times += play(pages, streams, random.Random(game))
            lines.append(f"  With {crowd} watchers, over {len(times)} moves")
            for stage, sample in zip(STAGES, zip(*times, strict=True), strict=False):
                middle, tail = median(sample), quantiles(sample, n=20)[-1]
                figures = f"median {middle:.0f}, 95th percentile {tail:.0f}, most {max(sample):.0f}"
                lines.append(f"    {stage:20} {figures}")
    return "\n".join(lines)


def play(
    pages: list[Browser], streams: list[socket.socket], rng: random.Random
) -> list[list[float]]:
    """Each move's delay to each of the stages."""
    join = "#lobby:not([hidden]) #do-join"
    pages[0].click(f"{join}, #do-new-game")
    # The other is still reading the last result, if there is one.
    pages[1].find(f"{join}, #do-to-lobby")
    pages[1].run("document.getElementById('do-to-lobby')?.click()")
    pages[1].click(join)
    for page in pages:
        page.find("#lobby:not([hidden]) #do-river:enabled")
    pages[0].click("#do-start:enabled")
    times: list[list[float]] = []
    while True:
        for page in pages:
            page.find(f"body:has(#lobby[hidden]) #tiles img:nth-child({len(times) + 1})")
        on_turn = [it for it in pages if it.run("return !!document.querySelector('button.spot')")]
        if not on_turn:
            return times
        (mover,) = on_turn
        (other,) = (page for page in pages if page is not mover)
        other.run(AWAIT_TILE)
        mover.run(DRAFT.format(spot=rng.random(), square=rng.random() * 2, pause=PAUSE_MS))
        watched = last_arrival(streams, f'"moves":{len(times) + 1},'.encode())
        # Asking a browser would take time from the one that is being measured.
        time.sleep(0.2 if streams else 0.2 + PAUSE_MS / 1000)
        seen, clicked = other.run("return seen"), mover.run("return clicked")
        times.append([moment - clicked for moment in [*seen, *watched]])


@contextmanager
def watchers(address: str, count: int) -> Iterator[list[socket.socket]]:
    """Streams of events. They cost the bot what browsers would, and this machine far less."""
    url = urlsplit(address)
    with ExitStack() as stack:
        streams = [stack.enter_context(socket.socket()) for _ in range(count)]
        for stream in streams:
            stream.connect((url.hostname, url.port))
            stream.sendall(f"GET {url.path}/events HTTP/1.1\r\nHost: {url.netloc}\r\n\r\n".encode())
        yield streams


def last_arrival(streams: list[socket.socket], mark: bytes) -> list[float]:
    """When the last of the streams, if there are any, had brought `mark`."""
    with selectors.DefaultSelector() as waiting:
        for stream in streams:
            waiting.register(stream, selectors.EVENT_READ, (stream, bytearray()))
        while waiting.get_map():
            ready = waiting.select(PATIENCE)
            if not ready:
                raise ScriptError("a watcher did not get the move")
            for stream, read in (key.data for key, _ in ready):
                more = stream.recv(1 << 20)
                if not more:
                    raise ScriptError("the bot dropped a watcher")
                read[:] = read[-len(mark) :] + more
                if mark in read:
                    waiting.unregister(stream)
    return [time.time() * 1000] if streams else []
