"""A table spread over several processes, with Redis and without; and behind nginx."""

import json
import re
import ssl
import subprocess

import httpx
import redis

from tests.combat.fights.arena import Arena, fighter, foe
from tests.config.machines import PROJECT, eventually, free_port, is_listening, program
from tests.faults.clients import send, session_of
from tests.server import Listener


def test_a_fight_spans_two_servers_and_outlives_redis(table, host, machine):
    port = free_port()
    broker = machine.redis(port)
    one, two = (host(REDIS_URL=f"redis://127.0.0.1:{port}/0") for _ in "12")
    mira, bran = fighter(table), fighter(table, "Bran", player=table.other)
    Arena(table, foe())
    screens = [
        Listener(server.url + table.url("poll"), ["fight_head"], seat=seat).until(0)
        for server, seat in ((one, table.owner), (two, table.other))
    ]

    def passes(server, seat, sheet, next_up):
        url = server.url + table.url("take_turn", sheet.key)
        number = int(send(url, session_of(seat), {"doing": "pass"}).headers["Hearthside-Number"])
        for screen in screens:
            assert f"Now: <b>{next_up}</b>" in screen.until(number).regions["fight_head"]

    def both_listen():
        with redis.Redis(port=port) as client:
            channels = client.pubsub_channels("*campaigns")
            return channels and client.pubsub_numsub(*channels)[0][1] == 2

    eventually(both_listen)
    passes(one, table.owner, mira, "Bran")
    broker.kill()
    broker.wait()
    passes(two, table.other, bran, "Wolf")
    machine.redis(port)
    eventually(both_listen)


def test_several_workers_serve_one_table(table, host, machine):
    port = free_port()
    machine.redis(port)
    server = host("--workers", 2, REDIS_URL=f"redis://127.0.0.1:{port}/0")
    eventually(lambda: len(server.workers) == 2)
    url = server.url + table.url("poll")
    screens = [Listener(url, ["journal"], seat=table.other).until(0) for _ in range(8)]

    reply = send(
        server.url + table.url("talk"), session_of(table.owner), {"text": "Hello, all", "to": ""}
    )

    for screen in screens:
        number = int(reply.headers["Hearthside-Number"])
        assert "Hello, all" in json.dumps(screen.until(number).regions)


def test_the_documented_nginx_block_carries_pages_commands_and_sockets(table, host, machine):
    nginx, port, folder = program("nginx"), free_port(), machine.folder
    public = f"https://localhost:{port}"
    server = host(HEARTHSIDE_URL=public)
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -out fullchain.pem"
    request += " -keyout privkey.pem -addext subjectAltName=DNS:localhost"
    subprocess.run([program("openssl"), *request.split()], cwd=folder, check=True)
    block = re.search(r"```nginx\n(.*?)```", (PROJECT / "docs/hosting.md").read_text(), re.DOTALL)[
        1
    ]
    for documented, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/table.example.org": str(folder),
        "127.0.0.1:8000": f"127.0.0.1:{server.port}",
    }.items():
        block = block.replace(documented, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    settings = f"daemon off; pid {folder}/pid; events {{}} http {{ {scratch} {block} }}"
    (folder / "nginx.conf").write_text(settings)
    machine.spawn(nginx, "-e", "stderr", "-c", folder / "nginx.conf")
    eventually(lambda: is_listening(port))
    trust = ssl.create_default_context(cafile=folder / "fullchain.pem")

    page = httpx.get(f"{public}/sign-in/", verify=trust, trust_env=False)
    screen = Listener(public + table.url("poll"), ["journal"], seat=table.other, ssl=trust)
    said = (
        public + table.url("talk"),
        session_of(table.owner),
        {"text": "Through the proxy", "to": ""},
    )
    reply = send(*said, verify=trust, headers={"Origin": public})

    assert "Secure" in page.headers["Set-Cookie"]
    assert "max-age" in page.headers["Strict-Transport-Security"]
    number = int(reply.headers["Hearthside-Number"])
    assert "Through the proxy" in screen.until(number).regions["journal"]
