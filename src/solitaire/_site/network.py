"""The listening socket, and the addresses at which people reach it."""

import errno
import os
import socket
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr

from solitaire._engine.errors import quoted
from solitaire._site import SiteError, cause_of

# Home routers hand out the first; the last is where containers and virtual machines live.
_LIKELY_WIFI = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def listen(host: str, port: int) -> socket.socket:
    """That port or none: the browser's saved games belong to the address."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
    except (OSError, UnicodeError) as error:
        raise SiteError(f"cannot listen on {quoted(host)}: there is no such host") from error
    try:
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SiteError(
                f"port {port} is in use, perhaps by solitaire itself; "
                "stop that program, or choose another port with --port"
            ) from error
        cause = cause_of(OSError(os.strerror(error.errno)) if error.errno else error)
        raise SiteError(f"cannot listen on {quoted(host)}, port {port}: {cause}") from error
    # asyncio leaves this off for a socket made this way, and each answer would then wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def own_url(host: str, port: int) -> str:
    """For this computer. Listening everywhere leaves it as it was, with its saved games."""
    return _url("127.0.0.1" if ip_address(host).is_unspecified else host, port)


def urls_for_others(host: str, port: int) -> list[str]:
    """For other devices on the network, the likeliest first."""
    bound = ip_address(host)
    if not bound.is_unspecified:
        return [] if bound.is_loopback else [_url(host, port)]
    own = {IPv4Address(ip.ip) for card in ifaddr.get_adapters() for ip in card.ips if ip.is_IPv4}
    usable = [address for address in own if not (address.is_loopback or address.is_link_local)]
    usable.sort(key=lambda address: ([address not in block for block in _LIKELY_WIFI], address))
    return [_url(str(address), port) for address in usable]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
