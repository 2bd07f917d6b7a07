"""From a typed move to its picture in another client, beside a bot that does nothing."""

import random
import struct
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Queue
from statistics import fmean, median, quantiles

from .bot import TURN, bot, good_move, on_turn
from .client import Client, Json
from .homeserver import Homeserver, synapse
from .process import ScriptError, say

PATIENCE = 120
# Lets the server and the bots finish with one move before the next is timed.
PAUSE = 0.15


class Room:
    """Two players, a bot, and a watcher who notes when each picture has been downloaded."""

    def __init__(self, server: Homeserver, name: str) -> None:
        self.bot, self._watcher, *self.players = (
            server.register(f"{name}-{role}", role) for role in ("bot", "watcher", "one", "two")
        )
        people = [player.user for player in self.players]
        self.id = self._watcher.create_room(name, [self.bot.user, *people])
        for player in self.players:
            player.join(self.id)
        self.greeted = threading.Event()
        self._pictures: Queue[tuple[float, Json, bytes]] = Queue()
        on_each_message(self._watcher, self._see)

    def _see(self, event: Json) -> None:
        self.greeted.set()
        if event["content"]["msgtype"] == "m.image":
            png = self._watcher.download(event["content"]["url"])
            self._pictures.put((time.perf_counter(), event["content"], png))

    def timed(self, player: Client, text: str) -> tuple[float, Json, bytes]:
        """The milliseconds from typing to the next picture, with its content and its bytes."""
        time.sleep(PAUSE)
        began = time.perf_counter()
        player.say(self.id, text)
        ended, content, png = self._pictures.get(timeout=PATIENCE)
        return (ended - began) * 1000, content, png


class IdleBot:
    """Answers each line with a picture that it was handed beforehand."""

    def __init__(self, room: Room) -> None:
        self.png = b""
        self._room = room
        room.bot.join(room.id)
        on_each_message(room.bot, self._answer)

    def _answer(self, event: Json) -> None:
        if event["content"]["msgtype"] == "m.text":
            url = self._room.bot.upload(self.png)
            self._room.bot.send(self._room.id, {"msgtype": "m.image", "body": "a.png", "url": url})


def on_each_message(client: Client, handle: Callable[[Json], None]) -> None:
    """Syncs on a thread and a connection of its own, until the server stops."""

    def listen() -> None:
        with suppress(OSError):
            for events in Client(client.port, client.user, client.token).syncs():
                for event in events:
                    handle(event)

    threading.Thread(target=listen, daemon=True).start()


def measure(binary: Path, folder: Path, games: int) -> str:
    pairs, pictures = [], []
    with synapse(folder) as server:
        ours, theirs = Room(server, "bastide"), Room(server, "idle")
        idle = IdleBot(theirs)
        login = {"homeserver": server.url, "user": ours.bot.user, "password": "bot"}
        with bot(binary, folder, {"matrix": login}) as running:
            if not ours.greeted.wait(PATIENCE):
                running.check_alive()
                raise ScriptError("the bot did not greet its room")
            for game in range(games):
                say(f"Timing game {game + 1} of {games}")
                for player in ours.players:
                    player.say(ours.id, "!join")
                turn = ours.timed(ours.players[0], "!start")[1][TURN]
                while not turn["finished"]:
                    player = next(it for it in ours.players if it.user == on_turn(turn))
                    move = good_move(binary, turn)
                    taken, content, idle.png = ours.timed(player, move)
                    pairs.append((taken, theirs.timed(theirs.players[turn["seat"]], move)[0]))
                    pictures.append(idle.png)
                    turn = content[TURN]
    return report(pairs, pictures)


def report(pairs: list[tuple[float, float]], pictures: list[bytes]) -> str:
    def ratio(sample: list[tuple[float, float]]) -> float:
        return sum(ours for ours, _ in sample) / sum(idle for _, idle in sample)

    lines = [f"From a typed move to its picture, over {len(pairs)} moves"]
    for name, times in zip(("Bastide", "Idle bot"), zip(*pairs, strict=True), strict=True):
        middle = f"mean {fmean(times):.0f} ms, median {median(times):.0f} ms"
        lines.append(f"  {name:9} {middle}, 95th percentile {quantiles(times, n=20)[-1]:.0f} ms")
    rng = random.Random(0)
    low, *_, high = quantiles((ratio(rng.choices(pairs, k=len(pairs))) for _ in range(2000)), n=40)
    lines.append(f"  Ratio of the means {ratio(pairs):.3f} (95% interval {low:.3f} to {high:.3f})")
    largest = max(pictures, key=len)
    width, height = struct.unpack(">II", largest[16:24])
    lines.append(f"  Largest picture {len(largest) / 1000:.0f} KB, {width} by {height}")
    return "\n".join(lines)
