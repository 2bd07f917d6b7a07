"""What a long history costs a club, against the mock homeserver."""

import itertools
import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import fmean

from .load import Games, hosted
from .process import say

MEMBERS = 50
GAMES = 10_000
SAMPLE = 20
OLD, NEW = "!old:localhost", "!new:localhost"


def measure(binary: Path, folder: Path) -> str:
    people = [f"@member{number}:localhost" for number in range(MEMBERS)]
    with hosted(binary, folder) as games:
        say(f"Playing a game for each of {MEMBERS} members")
        for room in (OLD, NEW):
            games.open(room, people)
        for pair in itertools.pairwise([*people, people[0]]):
            games.begin(OLD, list(pair))
            games.resign(OLD, pair[0])
        # Or the bot would find its database locked, and send its last picture again.
        games.settled_cpu()
        repeat_history(folder / "data/games.sqlite3")
        lines = [f"CPU in a club of {MEMBERS} members with {GAMES} finished games"]
        # Each is asked by another member, so that none is a flood.
        askers = itertools.cycle(people)
        for command in ("!games", "!games member7", "!ratings", "!stats"):
            costs = [games.cost_of_answer(OLD, next(askers), command) for _ in range(SAMPLE)]
            lines.append(f"  {command:15} mean {fmean(costs):.1f} ms, most {max(costs):.1f} ms")
        old, new = move_costs(games, people[:2])
        lines.append(f"  A move: {old:.1f} ms, and {new:.1f} ms in a new club")
    return "\n".join(lines)


def move_costs(games: Games, pair: list[str]) -> tuple[float, float]:
    """Of the first moves of games in either club, by turns."""
    costs: dict[str, list[float]] = {OLD: [], NEW: []}
    for _ in range(10):
        for room, taken in costs.items():
            games.begin(room, pair)
            taken += [games.cost_alone(room, games.any_move(room)) for _ in range(6)]
            games.drop(room, pair)
    return fmean(costs[OLD]), fmean(costs[NEW])


def repeat_history(database: Path) -> None:
    """Copies the games that were played, under new numbers, until there are enough."""
    with closing(sqlite3.connect(database)) as db, db:
        for offset in range(MEMBERS, GAMES, MEMBERS):
            played = {"offset": offset, "last": MEMBERS}
            for copy in (
                """INSERT INTO games SELECT id || :offset, table_id, record, games.result
                   FROM results JOIN games ON id = game""",
                """INSERT INTO results
                   SELECT club_id, number + :offset, game || :offset, result, counts
                   FROM results""",
                """INSERT INTO finishes SELECT club_id, player, number + :offset, place, rating
                   FROM finishes""",
            ):
                db.execute(f"{copy} WHERE number <= :last", played)
