"""The address by which a phone at the table reaches this machine."""

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from django.conf import settings

# A VPN may take the default route, but the phones at the table are not on it.
_TUNNELS = ("ipsec", "ppp", "tap", "tun", "utun", "wg")
_VPNS = ("amnezia", "nordlynx", "outline", "tailscale", "vpn", "warp", "wireguard", "zerotier")
# Containers and virtual machines. Their names matter only on a network without a default route.
_VIRTUAL = ("br-", "bridge", "docker", "lxc", "vbox", "veth", "vir", "vm")
_FAR_AWAY = ("203.0.113.1", 9)  # reserved for documentation, so no route is made for it alone


@dataclass(frozen=True, slots=True)
class Network:
    interface: str
    address: IPv4Address

    def __str__(self) -> str:
        return f"{self.address} · {self.interface}"


def networks() -> list[Network]:
    """Returns the networks that this machine is on now, the likeliest first."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        Network(name, IPv4Address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
    ]
    return likeliest_first(found, _default_route_address())


def likeliest_first(found: list[Network], default: IPv4Address | None) -> list[Network]:
    def doubt(network: Network) -> tuple[bool, ...]:
        name, address = network.interface.lower(), network.address
        return (
            name.startswith(_TUNNELS) or any(vpn in name for vpn in _VPNS),
            address != default,
            name.startswith(_VIRTUAL),
            address.is_link_local,
            address.packed[:2] != bytes([192, 168]),
            address.packed[2] == 56,  # VirtualBox's own, which Windows calls “Ethernet 2”
            not address.is_private,
        )

    return sorted((one for one in found if not one.address.is_loopback), key=doubt)


def _default_route_address() -> IPv4Address | None:
    """Returns the default route's address. Connecting a datagram socket sends nothing."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_FAR_AWAY)
        except OSError:
            return None
        return IPv4Address(probe.getsockname()[0])


def picked_among(found: list[Network]) -> Network | None:
    """Returns the host's pick. It goes by interface, since a router may change the address."""
    record = _pick_file().read_text(encoding="utf-8") if _pick_file().exists() else ""
    alike = [one for one in found if record.endswith(f" · {one.interface}")]
    return min(alike, key=lambda one: str(one) != record, default=None)


def pick(network: str) -> None:
    """Saves the host's pick: a `Network` as text, or "" to leave the choice to `networks`."""
    _pick_file().write_text(network, encoding="utf-8")


def _pick_file() -> Path:
    """Returns the pick's file. It belongs to the machine, so not in the database or backups."""
    return Path(settings.DATA_FOLDER, "network")


def lan_address() -> str | None:
    found = networks()
    return str((picked_among(found) or found[0]).address) if found else None


def site_address() -> str:
    """Returns the start of a shared link, or nothing if the server knows of no address."""
    if settings.ADDRESS_IS_FOUND and (address := lan_address()):
        return f"http://{address}:{urlsplit(settings.PUBLIC_URL).port or 80}"
    return str(settings.PUBLIC_URL)
