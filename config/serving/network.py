"""The port that the server listens on, and the address by which a phone reaches it."""

import errno
import os
import socket
from ipaddress import IPv4Address, IPv4Network

import psutil

from config.errors import HostingError

# Interfaces of containers, virtual machines and VPNs, which a phone at the table is not on.
_VIRTUAL = ("br-", "docker", "lxc", "tailscale", "tap", "tun", "utun", "vbox", "veth", "vir", "vm")
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise HostingError(f"Port {port} is taken. Choose another with --port.") from error
        cause = os.strerror(error.errno or 0)
        raise HostingError(
            f"Cannot listen on port {port} ({cause}). Choose another with --port."
        ) from error
    # Connections inherit this. Without it, a small reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_address() -> str | None:
    """Read from the interfaces, so it is found on a network that has no way to the internet."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    return likeliest_at_home(
        [
            (name, IPv4Address(address.address))
            for name, addresses in psutil.net_if_addrs().items()
            for address in addresses
            if name in up and address.family == socket.AF_INET
        ]
    )


def likeliest_at_home(interfaces: list[tuple[str, IPv4Address]]) -> str | None:
    def doubt(interface: tuple[str, IPv4Address]) -> tuple[bool, ...]:
        name, address = interface
        strange = (address not in network for network in _HOME_NETWORKS)
        return (name.lower().startswith(_VIRTUAL), address.is_link_local, *strange)

    usable = [interface for interface in interfaces if not interface[1].is_loopback]
    return str(min(usable, key=doubt)[1]) if usable else None
