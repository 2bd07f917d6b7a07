"""Plays one game in an unencrypted room, through the turn event. See records.md."""

import argparse
import getpass
import json
import os
import time
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote, urlencode
from urllib.request import Request, urlopen

Json = dict[str, Any]

MONASTERIES = {"A", "B"}


def choose(turn: Json) -> str:
    """Lays the tile as near the middle as it fits, with a monk if it can. Your ideas go here."""
    if steps := turn.get("decision", {}).get("steps"):
        return str(steps[0])
    spot = min(turn["spots"], key=lambda spot: abs(spot["x"]) + abs(spot["y"]))
    letter = min(spot["rotations"])
    monk = turn["tile"] in MONASTERIES and turn["supply"][turn["seat"]] > 0
    return f"{spot['spot']}{letter} {'monastery' if monk else 'none'}"


class Room:
    def __init__(self, homeserver: str, user: str, password: str, room: str) -> None:
        self.api = f"{homeserver.rstrip('/')}/_matrix/client/v3"
        self.headers = {"Content-Type": "application/json"}
        identifier = {"type": "m.id.user", "user": user}
        login = {"type": "m.login.password", "identifier": identifier, "password": password}
        session = self.call("POST", "login", login)
        self.user: str = session["user_id"]
        self.headers["Authorization"] = f"Bearer {session['access_token']}"
        self.id: str = self.call("POST", f"join/{quote(room)}", {})["room_id"]
        self.since: str = self.call("GET", "sync")["next_batch"]

    def call(self, method: str, path: str, body: Json | None = None) -> Json:
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.api}/{path}", data, self.headers, method=method)
        while True:
            try:
                with urlopen(request, timeout=90) as response:
                    answer: Json = json.load(response)
                    return answer
            except HTTPError as error:
                if error.code != 429:
                    raise SystemExit(f"{path}: {error.code} {error.read().decode()}") from None
                time.sleep(int(error.headers.get("Retry-After", 5)))

    def say(self, text: str, reply_to: str | None = None) -> None:
        content: Json = {"msgtype": "m.text", "body": text}
        if reply_to:
            content["m.relates_to"] = {"m.in_reply_to": {"event_id": reply_to}}
        self.call("PUT", f"rooms/{quote(self.id)}/send/m.room.message/{uuid.uuid4()}", content)

    def new_events(self) -> list[Json]:
        answer = self.call("GET", f"sync?{urlencode({'since': self.since, 'timeout': 30_000})}")
        self.since = answer["next_batch"]
        room = answer.get("rooms", {}).get("join", {}).get(self.id, {})
        return list(room.get("timeline", {}).get("events", []))


def play(room: Room, bot: str) -> None:
    room.say("!join")
    # If the game is under way already, this brings its turn.
    room.say("!board")
    while True:
        # Anyone can put such a field in a message, so only the bot's count.
        events = [it for it in room.new_events() if it["sender"] == bot]
        pictures = [it for it in events if "bastide.turn" in it["content"]]
        if not pictures:
            continue
        turn = pictures[-1]["content"]["bastide.turn"]
        players = turn["record"]["players"]
        if turn["finished"]:
            for player, score in zip(players, turn["scores"], strict=True):
                print(player, score)
            return
        if players[turn["seat"]] == room.user:
            # As a reply, the move can never be taken for that of a later turn.
            room.say(choose(turn), reply_to=pictures[-1]["event_id"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("homeserver", help="such as http://127.0.0.1:8008")
    parser.add_argument("user", help="who plays; the password is asked for, or in MATRIX_PASSWORD")
    parser.add_argument("room", help="the room's id or alias")
    parser.add_argument("bot", help="the bot's user id")
    args = parser.parse_args()
    password = os.environ.get("MATRIX_PASSWORD") or getpass.getpass()
    room = Room(args.homeserver, args.user, password, args.room)
    try:
        play(room, args.bot)
    finally:
        room.call("POST", "logout", {})


if __name__ == "__main__":
    main()
