"""The listening socket, and the addresses at which people reach it."""

import errno
import os
import re
import socket
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr

from solitaire._engine.errors import quoted
from solitaire._site import SiteError, cause_of

# Home routers hand out the first; the last is where containers and virtual machines live.
_LIKELY_WIFI = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# The adapters of containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"^(br-|bridge\d{3}|cni|docker|lx[cd]|podman|tap|u?tun|vbox|veth|virbr|vmnet|vnic|wg|zt)"
    r"|hyper-v|tailscale|virtual|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)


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
    adapters = {
        IPv4Address(ip.ip): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    }
    usable = [address for address in adapters if not (address.is_loopback or address.is_link_local)]
    usable.sort(key=lambda address: (_doubts(address, adapters[address]), address))
    return [_url(str(address), port) for address in usable]


def _doubts(address: IPv4Address, adapter: str) -> list[bool]:
    """Reasons to think that a phone cannot reach this address, the weightiest first."""
    is_gateway = address.packed[-1] == 1  # As a computer is to its own virtual networks.
    return [bool(_VIRTUAL.search(adapter)), is_gateway, *(address not in b for b in _LIKELY_WIFI)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
