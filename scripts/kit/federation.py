"""Two throwaway Synapses on loopback that reach each other, and nothing else."""

import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from ipaddress import IPv4Network
from pathlib import Path

from .client import Json
from .homeserver import LIFTED, Homeserver, client_listener, starting
from .link import Link
from .process import ScriptError, free_ports


@dataclass
class Federation:
    servers: list[Homeserver]
    link: Link


@contextmanager
def federation(
    folder: Path, port: int | None = None, thumbnails: bool = True
) -> Iterator[Federation]:
    """Runs both with their files in `folder`. The first has `port`, if that is free."""
    ports = free_ports(6, port)
    clients, public, private = ports[:2], ports[2:4], ports[4:]
    # With an address and a port for a name, neither DNS nor .well-known is asked.
    names = [f"127.0.0.1:{number}" for number in public]
    shared = _settings(names) | _certificate(folder)
    with ExitStack() as stack:
        link = stack.enter_context(Link(dict(zip(public, private, strict=True))))
        waits = []
        for index, name in enumerate(names):
            home = folder / f"server-{index + 1}"
            home.mkdir()
            listeners = [client_listener(clients[index]), _federation_listener(private[index])]
            own = shared | {"server_name": name, "listeners": listeners}
            waits.append(stack.enter_context(starting(home, clients[index], thumbnails, own)))
        yield Federation([wait() for wait in waits], link)


def _federation_listener(port: int) -> Json:
    return client_listener(port) | {"tls": True, "resources": [{"names": ["federation"]}]}


def _settings(names: list[str]) -> Json:
    return {
        "federation_domain_whitelist": names,
        "federation_sender_instances": None,
        "federation_verify_certificates": False,
        # A name that is an address is held against the blacklist alone.
        "ip_range_blacklist": [*_all_but_loopback(), "::/0"],
        # By default a short cut would last ten minutes.
        "federation": {
            "destination_min_retry_interval": "1s",
            "destination_max_retry_interval": "1s",
            "max_short_retry_delay": "1s",
            "max_long_retry_delay": "1s",
            "max_long_retries": 1000,
        },
        "rc_federation": {"sleep_limit": 10_000, "reject_limit": 10_000, "concurrent": 100},
        "rc_joins": {"local": LIFTED, "remote": LIFTED},
    }


def _all_but_loopback() -> list[str]:
    return [str(it) for it in IPv4Network("0.0.0.0/0").address_exclude(IPv4Network("127.0.0.1/32"))]


def _certificate(folder: Path) -> Json:
    key, certificate = folder / "tls.key", folder / "tls.crt"
    command: list[str | Path] = ["openssl", "req", "-x509", "-nodes", "-subj", "/CN=127.0.0.1"]
    command += ["-newkey", "rsa:2048", "-keyout", key, "-out", certificate]
    try:
        subprocess.run(command, capture_output=True, check=True)
    except FileNotFoundError:
        raise ScriptError("two servers need a certificate: install openssl") from None
    except subprocess.CalledProcessError as error:
        raise ScriptError(f"openssl made no certificate: {error.stderr.decode()}") from None
    return {"tls_certificate_path": str(certificate), "tls_private_key_path": str(key)}
