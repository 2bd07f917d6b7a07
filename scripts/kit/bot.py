"""Builds and runs the bot, and reads its turn event."""

import json
import os
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .client import Client, Json
from .process import ROOT, Child, ScriptError, check_alive, running, say

TURN = "bastide.turn"
PATIENCE = 300


def build(profile: str) -> Path:
    say("Building Bastide. The first time takes several minutes.")
    command = ["cargo", "build", "--locked", "--profile", profile, "--bin", "bastide"]
    command.append("--message-format=json-render-diagnostics")
    try:
        built = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True)
    except FileNotFoundError:
        raise ScriptError("cargo was not found; install Rust from https://rustup.rs") from None
    except subprocess.CalledProcessError:
        raise ScriptError("the build failed") from None
    messages = map(json.loads, built.stdout.splitlines())
    return next(Path(message["executable"]) for message in messages if message.get("executable"))


@dataclass
class Bot:
    child: Child
    log: Path

    def check_alive(self) -> None:
        check_alive("The bot", self.child, self.log)


@contextmanager
def bot(binary: Path, folder: Path, sections: dict[str, dict[str, str]]) -> Iterator[Bot]:
    """Runs the bot with its config, data and log in `folder`."""
    lines = [f"data_dir = {json.dumps(str(folder / 'data'), ensure_ascii=False)}"]
    for name, keys in sections.items():
        lines += [f"\n[{name}]", *(f"{key} = {json.dumps(value)}" for key, value in keys.items())]
    config, log = folder / "config.toml", folder / "bastide.log"
    config.write_text("\n".join(lines) + "\n", encoding="utf-8")
    # The settings of a real bot, or a proxy, must not take this one elsewhere.
    env = {key: value for key, value in os.environ.items() if not key.startswith("BASTIDE_")}
    env["NO_PROXY"] = "127.0.0.1"
    with running([binary, "run", "--config", config], log, env) as child:
        yield Bot(child, log)


def messages_from(sender: str, reader: Client, running: Bot) -> Iterator[Json]:
    heard = time.monotonic()
    for events in reader.syncs():
        for event in events:
            if event["sender"] == sender:
                yield event["content"]
                heard = time.monotonic()
        running.check_alive()
        silence = time.monotonic() - heard
        if silence > PATIENCE:
            raise ScriptError(f"the bot does not answer; see {running.log}")
        if silence > 5:
            say(f"  waiting for the bot ({silence:.0f} s)")


def board_address(asker: Client, room: str, messages: Iterator[Json]) -> str:
    """Awaits the bot's greeting among its `messages`, then asks for the web board."""
    next(messages)
    asker.say(room, "!web")
    addresses = (re.search(r"http://\S+/table/\w+", it["body"]) for it in messages)
    return next(filter(None, addresses))[0]


def on_turn(turn: Json) -> str:
    return str(turn["record"]["players"][turn["seat"]])


def good_move(binary: Path, turn: Json, seed: int = 0) -> str:
    """What the computer would type, such as `9b road e`."""
    command: list[str | Path] = [binary, "hint", "-", "--effort", "300", "--json"]
    record = json.dumps(turn["record"]).encode()
    hint = subprocess.check_output([*command, "--seed", str(seed)], input=record)
    move = json.loads(hint)
    spot = next(spot for spot in turn["spots"] if (spot["x"], spot["y"]) == (move["x"], move["y"]))
    letter = next(key for key, degrees in spot["rotations"].items() if degrees == move["rotation"])
    follower = move.get("follower", "none").replace(":", " ").lower()
    return f"{spot['spot']}{letter} {follower} {move.get('piece', '')}".strip()
