"""Which of a machine's networks goes into a link."""

import subprocess
import sys
from ipaddress import IPv4Address

import pytest

from campaigns.members.addresses import Network, likeliest_first, pick, picked_among
from tests.config.machines import PROJECT, program

WIFI = "192.168.1.20"


def on(interfaces):
    return [Network(name, IPv4Address(address)) for name, address in interfaces.items()]


@pytest.mark.parametrize(
    ("others", "wifi", "default"),
    [
        ({"Ethernet 2": "192.168.56.1"}, "10.0.0.7", "10.0.0.7"),
        ({"Подключение по локальной сети* 10": "192.168.137.1"}, WIFI, WIFI),
        ({"bridge100": "192.168.64.1"}, "172.20.10.2", "172.20.10.2"),
        ({"utun4": "10.8.0.2"}, WIFI, "10.8.0.2"),
        ({"AmneziaVPN": "10.8.1.2"}, WIFI, "10.8.1.2"),
        ({"Ethernet 2": "192.168.56.1", "eth0": "169.254.3.3"}, WIFI, None),
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1"}, "172.20.10.2", None),
    ],
)
def test_a_phone_is_given_the_wifi(others, wifi, default):
    found = on(others | {"Wi-Fi": wifi})

    assert likeliest_first(found, default and IPv4Address(default))[0].interface == "Wi-Fi"


def test_the_default_route_is_read_from_the_system():
    """Runs in a network namespace, which has no way out."""
    apart = [program("unshare"), "--map-root-user", "--net"]
    if subprocess.run([*apart, program("ip"), "link"], capture_output=True).returncode:
        pytest.skip("this system allows no network namespace")
    script = """
        ip link add name first type veth peer name second
        ip address add 192.168.137.1/24 dev first; ip link set first up
        ip address add 10.0.0.7/24 dev second; ip link set second up
        until ip link show first | grep -q 'state UP'; do sleep 0.1; done
        until ip link show second | grep -q 'state UP'; do sleep 0.1; done
        "$0" -c "$1"
        ip route add default via 10.0.0.1
        "$0" -c "$1"
    """
    ask = "from campaigns.members.addresses import networks; print(networks()[0].address)"

    said = subprocess.check_output(
        [*apart, "sh", "-ec", script, sys.executable, ask], cwd=PROJECT, text=True, timeout=90
    )

    assert said.split() == ["192.168.137.1", "10.0.0.7"]


def test_a_pick_follows_its_interface_and_lapses_while_that_is_down(settings, tmp_path):
    settings.DATA_FOLDER = tmp_path
    hotspot, moved = on({"Точка доступа": "192.168.137.1"}) + on({"Точка доступа": "10.0.0.7"})
    wifi = on({"Wi-Fi": WIFI})

    pick(str(hotspot))

    assert picked_among([*wifi, moved, hotspot]) == hotspot
    assert picked_among([*wifi, moved]) == moved
    assert picked_among(wifi) is None
