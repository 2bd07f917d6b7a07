"""The bot's own CPU and memory, against the mock homeserver."""

import random
import re
import site
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from queue import Empty, Queue
from statistics import fmean, median, stdev
from typing import TypeVar

from .bot import Bot, bot, good_move, on_turn
from .client import Json
from .install import install
from .mock import BOT, MockServer
from .process import ScriptError, say

T = TypeVar("T")

# The moves of a game that count as late: the sixty-first, to the last but one.
LATE = range(60, 70)
# How many rooms wait for the bot at once, when all are made to move.
BATCH = 50
SAMPLE = 100
PATIENCE = 300


class Games:
    """Two-player games, each in a room of its own."""

    def __init__(self, server: MockServer, running: Bot) -> None:
        self.turns: dict[str, Json] = {}
        self._server = server
        self._bot = running

    def start(self, count: int) -> list[str]:
        numbers = range(len(self.turns), len(self.turns) + count)
        rooms = {f"!{n}:localhost": [f"@a{n}:localhost", f"@b{n}:localhost"] for n in numbers}
        for room, people in rooms.items():
            self._server.create_room(room, people)
        for _ in rooms:
            room = self._take(self._server.joined)
            for person in rooms[room]:
                self._server.say(room, person, "!join")
            self._server.say(room, rooms[room][0], "!start")
        self.turns.update(self._take(self._server.turns) for _ in rooms)
        return list(rooms)

    def open(self, room: str, people: list[str]) -> None:
        self._server.create_room(room, people)
        self._take(self._server.joined)

    def begin(self, room: str, pair: list[str]) -> None:
        for person, text in [(pair[0], "!join"), (pair[1], "!join"), (pair[0], "!start")]:
            self._server.say(room, person, text)
        self.turns.update([self._take(self._server.turns)])

    def resign(self, room: str, person: str) -> None:
        for _ in range(2):
            self._server.say(room, person, "!resign")
        self._take(self._server.turns)

    def drop(self, room: str, pair: list[str]) -> None:
        for person in pair:
            self._server.say(room, person, "!reset")

    def cost_of_answer(self, room: str, person: str, command: str) -> float:
        """The milliseconds of CPU from a command to the echo of its answer."""
        before, sent = self.settled_cpu(), self._server.sent
        self._server.say(room, person, command)
        # A bot that waits for its disk looks settled.
        is_answered = self._server.has_sent(sent + 1, PATIENCE)
        cost = self.settled_cpu() - before
        if not is_answered or self._server.sent > sent + 1:
            raise ScriptError(f"{command} did not get one answer")
        return cost

    def play(self, moves: dict[str, str]) -> None:
        """Types a move in each room, and awaits all their pictures."""
        for room, move in moves.items():
            self._server.say(room, on_turn(self.turns[room]), move)
        for room, turn in (self._take(self._server.turns) for _ in moves):
            if len(turn["record"]["moves"]) != len(self.turns[room]["record"]["moves"]) + 1:
                raise ScriptError(f"{moves[room]} was not played in {room}")
            self.turns[room] = turn

    def any_move(self, room: str) -> str:
        spot = random.choice(self.turns[room]["spots"])
        return f"{spot['spot']}{random.choice(list(spot['rotations']))} none"

    def cost_alone(self, room: str, move: str) -> float:
        """The milliseconds of CPU for a move that shares no sync, up to the picture's echo."""
        before = self.settled_cpu()
        self.play({room: move})
        return self.settled_cpu() - before

    def cost_of_round(self) -> float:
        """The milliseconds of CPU a move, when every room moves once."""
        rooms, before = list(self.turns), self.cpu()
        for first in range(0, len(rooms), BATCH):
            self.play({room: self.any_move(room) for room in rooms[first : first + BATCH]})
        return (self.cpu() - before) / len(rooms)

    def cpu(self) -> float:
        """Milliseconds so far, user and system, over all the bot's threads."""
        # What clock_getcpuclockid(3) gives on Linux.
        return time.clock_gettime(~self._bot.child.pid << 3 | 2) * 1000

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self._bot.child.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6

    def settled_cpu(self) -> float:
        while True:
            before = self.cpu()
            time.sleep(0.05)
            if self.cpu() - before < 0.1:
                return before

    def _take(self, queue: Queue[T]) -> T:
        try:
            return queue.get(timeout=PATIENCE)
        except Empty:
            self._bot.check_alive()
            raise ScriptError("the bot does not answer") from None


@contextmanager
def hosted(binary: Path, folder: Path, server: MockServer | None = None) -> Iterator[Games]:
    with server or MockServer() as server:
        login = {"homeserver": server.url, "user": BOT, "password": "any"}
        with bot(binary, folder, {"matrix": login}) as running:
            yield Games(server, running)
        server.shutdown()


def late_turns(binary: Path, folder: Path, count: int) -> str:
    costs = []
    with hosted(binary, folder) as games:
        for game in range(count):
            say(f"Playing game {game + 1} of {count}")
            [room] = games.start(1)
            for number in range(LATE.stop):
                if games.turns[room]["finished"]:
                    break
                move = good_move(binary, games.turns[room])
                if number in LATE:
                    costs.append(games.cost_alone(room, move))
                else:
                    games.play({room: move})
    reach = 1.96 * stdev(costs) / len(costs) ** 0.5
    spread = f"median {median(costs):.1f} ms, most {max(costs):.1f} ms"
    mean = f"mean {fmean(costs):.1f} ± {reach:.1f} ms"
    return f"CPU for a late turn, over {len(costs)} moves\n  {mean}, {spread}"


def many_games(binary: Path, folder: Path, steps: list[int]) -> str:
    lines = ["Live games  Peak memory  CPU for a lone move  CPU a move, all rooms moving"]
    with hosted(binary, folder) as games:
        for step in steps:
            fresh: list[str] = []
            while len(games.turns) < step:
                fresh += games.start(min(BATCH, step - len(games.turns)))
                progress("started", len(games.turns), step)
            # First moves only, so that each step draws the same size of board.
            sample = random.sample(fresh, min(SAMPLE, len(fresh)))
            alone = fmean(games.cost_alone(room, games.any_move(room)) for room in sample)
            busy, memory = games.cost_of_round(), games.peak_megabytes()
            lines.append(f"{step:10}  {memory:8.0f} MB  {alone:16.1f} ms  {busy:25.1f} ms")
            say(lines[-1])
    return "\n".join(lines)


def late_games(binary: Path, folder: Path, count: int) -> str:
    site.addsitedir(str(next(install("bench").glob("lib/*/site-packages"))))
    from .sealed import HalfSealedServer

    server = HalfSealedServer()
    with hosted(binary, folder, server) as games:
        while len(games.turns) < count:
            games.start(min(BATCH, count - len(games.turns)))
        for move in range(LATE.start):
            busy = games.cost_of_round()
            say(f"  move {move + 1}: {busy:.1f} ms a move, {games.peak_megabytes():.0f} MB")
        rooms = list(games.turns)[:SAMPLE]
        costs = [games.cost_alone(room, games.any_move(room)) for room in rooms]
        return (
            f"{count} games played to move {LATE.start}, half of them encrypted\n"
            f"  Peak memory {games.peak_megabytes():.0f} MB; {server.decrypted} events decrypted\n"
            f"  CPU a move: {busy:.1f} ms with all rooms moving; alone, {fmean(costs[::2]):.1f} ms"
            f" plain and {fmean(costs[1::2]):.1f} ms encrypted"
        )


def progress(what: str, done: int, total: int) -> None:
    if done % 500 == 0:
        say(f"  {what} {done} of {total} games")
