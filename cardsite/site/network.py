"""Where the server listens, and by which names it may be called."""

import errno
import os
import socket
from ipaddress import ip_address

import ifaddr

from cardsite.refusals import Refusal

EVERYWHERE = {"0.0.0.0", "::"}


def resolve(host: str) -> str:
    """The host's address, since granian does not bind to names."""
    try:
        return host if ":" in host else socket.gethostbyname(host)
    except OSError as error:
        raise Refusal(f"Cannot find the host {host}: {error}.") from error


def require_free_port(address: str, port: int) -> None:
    """Refuse a taken port, which granian would share in silence."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        socket.create_server((address, port), family=family).close()
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Refusal(
                f"Port {port} is taken. Stop what is using it, or choose "
                f"another: cardsite serve --port {port + 1}"
            ) from error
        raise Refusal(f"Cannot listen on port {port}: {error}") from error


def reachable_hosts(address: str) -> list[str]:
    """What to put in a URL to reach a server bound to `address`."""
    if address in EVERYWHERE:
        return ["localhost", *_network_addresses()]
    if address == "127.0.0.1":
        return ["localhost"]
    return [f"[{address}]" if ":" in address else address]


def own_names(address: str) -> list[str]:
    if ip_address(address).is_loopback:
        return reachable_hosts(address)
    name = socket.gethostname()
    return [*reachable_hosts(address), name, f"{name}.local"]


def default_workers() -> int:
    # granian can fork no workers on Windows.
    return 1 if os.name == "nt" else min(os.cpu_count() or 1, 4)


def _network_addresses() -> list[str]:
    found = [ip.ip for card in ifaddr.get_adapters() for ip in card.ips]
    ipv4 = [address for address in found if isinstance(address, str)]
    return [address for address in ipv4 if not ip_address(address).is_loopback]
