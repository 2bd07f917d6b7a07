"""Just enough of a Matrix client for unencrypted rooms."""

import json
import uuid
from collections.abc import Iterator
from http.client import HTTPConnection, RemoteDisconnected
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from .process import Child, ScriptError, check_alive, wait_for

Json = dict[str, Any]

API = "/_matrix/client/v3"


class Client:
    """One account on a loopback homeserver, over one connection."""

    def __init__(self, port: int, user: str = "", token: str = "") -> None:
        self.port = port
        self.user = user
        self.token = token
        self._connection = HTTPConnection("127.0.0.1", port, timeout=300)

    def request(self, method: str, path: str, body: bytes | None, mime: str) -> bytes:
        headers = {"Content-Type": mime}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        try:
            self._connection.request(method, path, body, headers)
            response = self._connection.getresponse()
        except (RemoteDisconnected, BrokenPipeError, ConnectionResetError):
            # The server closes a connection that has lain idle.
            self._connection.close()
            self._connection.request(method, path, body, headers)
            response = self._connection.getresponse()
        answer = response.read()
        if response.status >= 300:
            raise ScriptError(f"{method} {path}: {response.status} {answer.decode()}")
        return answer

    def call(self, method: str, path: str, body: Json | None = None) -> Json:
        encoded = None if body is None else json.dumps(body).encode()
        answer: Json = json.loads(self.request(method, path, encoded, "application/json"))
        return answer

    def create_room(self, name: str, invite: list[str]) -> str:
        body = {"name": name, "preset": "private_chat", "invite": invite}
        return str(self.call("POST", f"{API}/createRoom", body)["room_id"])

    def join(self, room: str) -> None:
        self.call("POST", f"{API}/join/{quote(room)}", {})

    def send(self, room: str, content: Json) -> None:
        self.call("PUT", f"{API}/rooms/{quote(room)}/send/m.room.message/{uuid.uuid4()}", content)

    def say(self, room: str, text: str) -> None:
        self.send(room, {"msgtype": "m.text", "body": text})

    def upload(self, png: bytes) -> str:
        answer = self.request("POST", "/_matrix/media/v3/upload", png, "image/png")
        return str(json.loads(answer)["content_uri"])

    def download(self, url: str) -> bytes:
        path = f"/_matrix/client/v1/media/download/{url.removeprefix('mxc://')}"
        return self.request("GET", path, None, "application/json")

    def syncs(self) -> Iterator[list[Json]]:
        """The messages of each sync, from the start. An empty batch comes every few seconds."""
        query = {"timeout": "3000", "filter": json.dumps({"room": {"timeline": {"limit": 100}}})}
        while True:
            answer = self.call("GET", f"{API}/sync?{urlencode(query)}")
            query["since"] = answer["next_batch"]
            yield [
                event
                for room in answer.get("rooms", {}).get("join", {}).values()
                for event in room["timeline"]["events"]
                if event["type"] == "m.room.message"
            ]


def await_server(name: str, child: Child, log: Path, port: int, path: str) -> None:
    """Waits until a child that was just started answers at `path`."""

    def answers() -> bool:
        check_alive(name, child, log)
        try:
            return bool(Client(port).call("GET", path))
        except OSError:
            return False

    wait_for(name, answers)
