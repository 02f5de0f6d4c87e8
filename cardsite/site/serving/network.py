"""Where the server listens, and by which names it may be called."""

import errno
import os
import socket
import sys
from ipaddress import ip_address

import ifaddr

from cardsite.refusals import Refusal

EVERYWHERE = {"0.0.0.0", "::"}
SEND_BUFFER = 2**17


def resolve(host: str) -> str:
    """The address of a host, which may be given by name."""
    try:
        return host if ":" in host else socket.gethostbyname(host)
    except OSError as error:
        raise Refusal(f"Cannot find the host {host}: {error}.") from error


def listen(address: str, port: int) -> socket.socket:
    """The socket that all of the workers accept callers from."""
    listener = _bind(address, port)
    # The system would grow it to megabytes for each caller who stops reading.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
    # A head and its body are two writes. Only uvloop would set this itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def allow_open_files(wanted: int) -> int:
    """Let this process open `wanted` files, and say how many it may."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed


def _bind(address: str, port: int) -> socket.socket:
    is_ipv6 = ":" in address
    try:
        return socket.create_server(
            (address, port),
            family=socket.AF_INET6 if is_ipv6 else socket.AF_INET,
            dualstack_ipv6=address == "::" and socket.has_dualstack_ipv6(),
        )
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
    # Workers that share a socket are unreliable on Windows.
    return 1 if os.name == "nt" else min(os.cpu_count() or 1, 4)


def _network_addresses() -> list[str]:
    found = [ip.ip for card in ifaddr.get_adapters() for ip in card.ips]
    ipv4 = [address for address in found if isinstance(address, str)]
    return [address for address in ipv4 if not ip_address(address).is_loopback]
