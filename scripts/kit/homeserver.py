"""A throwaway Synapse that listens on loopback and connects to nothing."""

import hmac
import json
import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from .client import API, Client, Json, await_server
from .install import install
from .process import free_port, running, say

LIFTED = {"per_second": 10_000, "burst_count": 10_000}


class Homeserver:
    def __init__(self, port: int, secret: str) -> None:
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.admin = self._register_admin(secret)
        self.name = self.admin.user.split(":", 1)[1]

    def register(self, name: str, password: str) -> Client:
        """A new account, logged in, with no limit on its messages."""
        user = f"@{name}:{self.name}"
        self.admin.call("PUT", f"/_synapse/admin/v2/users/{quote(user)}", {"password": password})
        self.admin.call("POST", f"/_synapse/admin/v1/users/{quote(user)}/override_ratelimit", {})
        identifier = {"type": "m.id.user", "user": user}
        login = {"type": "m.login.password", "identifier": identifier, "password": password}
        token = Client(self.port).call("POST", f"{API}/login", login)["access_token"]
        return Client(self.port, user, token)

    def _register_admin(self, secret: str) -> Client:
        client, path = Client(self.port), "/_synapse/admin/v1/register"
        nonce, password = client.call("GET", path)["nonce"], secrets.token_hex()
        signed = "\0".join([nonce, "admin", password, "admin"])
        mac = hmac.new(secret.encode(), signed.encode(), "sha1").hexdigest()
        body = {"nonce": nonce, "username": "admin", "password": password, "admin": True}
        answer = client.call("POST", path, body | {"mac": mac})
        return Client(self.port, answer["user_id"], answer["access_token"])


@contextmanager
def synapse(
    folder: Path, port: int | None = None, thumbnails: bool = True, default_limits: bool = False
) -> Iterator[Homeserver]:
    """Runs Synapse with its files in `folder`, on `port` if that is free."""
    # Synapse takes a limit with no figures for its default.
    limits: Json = {name: {} for name in _ROOM_LIMITS} if default_limits else {}
    with starting(folder, free_port(port), thumbnails, limits) as wait:
        yield wait()


@contextmanager
def starting(
    folder: Path, port: int, thumbnails: bool, overrides: Json
) -> Iterator[Callable[[], Homeserver]]:
    """Starts Synapse, and gives the function that waits until it answers."""
    venv = Path(os.environ.get("BASTIDE_SYNAPSE") or install("synapse"))
    secret = secrets.token_hex()
    config, log = folder / "homeserver.yaml", folder / "synapse.log"
    settings = _settings(folder, port, secret) | overrides
    if not thumbnails:
        settings["thumbnail_sizes"] = []
    config.write_text(json.dumps(settings))
    (folder / "log.yaml").write_text(json.dumps(_LOGGING))
    say("Starting Synapse")
    command: list[str | Path] = [venv / "bin/python", "-m", "synapse.app.homeserver", "-c", config]
    # Synapse would send its federation through a proxy that the environment names.
    env = {key: value for key, value in os.environ.items() if not key.lower().endswith("_proxy")}
    with running(command, log, env) as child:

        def wait() -> Homeserver:
            await_server("Synapse", child, log, port, "/_matrix/client/versions")
            return Homeserver(port, secret)

        yield wait


def client_listener(port: int) -> Json:
    resources = [{"names": ["client"]}]
    return {"port": port, "bind_addresses": ["127.0.0.1"], "type": "http", "resources": resources}


def _settings(folder: Path, port: int, secret: str) -> Json:
    """Synapse's own limit on messages stands. Those on setting up accounts and rooms do not."""
    return {
        "server_name": "localhost",
        "public_baseurl": f"http://127.0.0.1:{port}/",
        "listeners": [client_listener(port)],
        "database": {"name": "sqlite3", "args": {"database": ":memory:"}},
        "media_store_path": str(folder / "media"),
        "log_config": str(folder / "log.yaml"),
        "signing_key": f"ed25519 a {secrets.token_hex(22)[:43]}",
        "macaroon_secret_key": secrets.token_hex(),
        "registration_shared_secret": secret,
        "bcrypt_rounds": 4,
        "report_stats": False,
        "trusted_key_servers": [],
        "federation_domain_whitelist": [],
        "federation_sender_instances": [],
        "ip_range_blacklist": ["0.0.0.0/0", "::/0"],
        "rc_login": dict.fromkeys(["address", "account", "failed_attempts"], LIFTED),
        **_ROOM_LIMITS,
    }


_ROOM_LIMITS = {
    "rc_invites": dict.fromkeys(["per_room", "per_user", "per_issuer"], LIFTED),
    "rc_joins": {"local": LIFTED},
    "rc_joins_per_room": LIFTED,
    "rc_room_creation": LIFTED,
}

_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"level": "WARNING", "handlers": ["console"]},
}
