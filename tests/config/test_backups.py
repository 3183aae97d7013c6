"""A played campaign goes into a backup and comes out the same, or nothing changes."""

import json
import os
import random
import re
import resource
import shutil
import sys
from datetime import timedelta
from pathlib import Path
from time import time
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from config.backups.occasions import Occasion
from config.backups.restoring import restore_backup
from config.backups.shelf import KEPT_OF_EACH, back_up_on, daily_backup_is_due
from config.backups.writing import write_backup
from config.errors import HostingError
from tests.config.machines import PROJECT, Machine, complaint, eventually

PICTURE = random.Random(1).randbytes(400_000)
INSTALLED = (sys.executable, "-c", "from config.cli import main; main()")


def contents(machine):
    """Every row, counter, column, index, constraint and file, read without the backup's code."""
    with machine.connect() as database:

        def rows(query):
            return sorted(map(str, database.execute(query)))

        ours = "WHERE schemaname = 'public'"
        tables = database.execute(f"SELECT tablename FROM pg_tables {ours}").fetchall()
        found = {name: rows(f'SELECT to_jsonb(t)::text FROM "{name}" t') for (name,) in tables}
        found["counters"] = rows(f"SELECT sequencename, last_value FROM pg_sequences {ours}")
        found["indexes"] = rows(f"SELECT indexdef FROM pg_indexes {ours}")
        found["constraints"] = rows("SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint")
    files = [machine.data / "secret-key", *(machine.data / "uploads").rglob("*")]
    return found | {
        str(file.relative_to(machine.data)): file.read_bytes() for file in files if file.is_file()
    }


def rewritten(backup, target, member, change):
    with ZipFile(backup) as old, ZipFile(target, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == member else old.read(name))
    return target


def with_manifest(backup, target, **changes):
    return rewritten(
        backup, target, "manifest.json", lambda text: json.dumps(json.loads(text) | changes)
    )


@pytest.fixture(scope="module")
def played():
    """The sample campaign with an upload, backed up while its server runs."""
    with Machine() as machine:
        server = machine.play("--demo")
        (machine.data / "uploads" / "maps").mkdir(parents=True)
        (machine.data / "uploads" / "maps" / "карта.webp").write_bytes(PICTURE)
        backup = machine.folder / "backup.zip"
        machine.succeed("backup", backup)
        state = contents(machine)
        eventually(lambda: list(machine.data.glob("backups/daily-*.zip")))
        server.stop()
        yield SimpleNamespace(machine=machine, backup=backup, state=state)


def test_a_played_campaign_restores_to_an_empty_server_identically(played, machine):
    machine.succeed("restore", played.backup)

    assert not machine.cluster.process()
    assert len(played.state["campaigns_entry"]) > 1
    assert contents(machine) == played.state
    assert played.backup.stat().st_mode & 0o077 == 0
    assert "GM" in machine.play("--demo").links


def test_restore_saves_what_it_replaces_and_works_through_database_url(played, machine):
    with Machine() as elsewhere:
        elsewhere.data.mkdir()
        (elsewhere.data / "postgres").mkdir()
        machine.environment["DATABASE_URL"] = elsewhere.cluster.start().url()
        machine.succeed("restore", played.backup)
        with elsewhere.connect() as database:
            database.execute("UPDATE campaigns_campaign SET name = E'Later\\t\\\\N\\n'")
        (machine.data / "uploads" / "later.webp").write_bytes(b"later")
        machine.connect = elsewhere.connect
        later = contents(machine)

        saved = machine.succeed("restore", played.backup).split()[-1]
        assert contents(machine) == played.state

        machine.succeed("restore", saved)
        assert contents(machine) == later
        assert not (machine.data / "postgres").exists()


def test_rows_that_the_database_refuses_leave_the_present_data(played, tmp_path):
    before = contents(played.machine)
    people = "tables/campaigns_person.tsv"
    no_people = rewritten(played.backup, tmp_path / "backup.zip", people, lambda rows: b"")

    assert "Nothing was changed" in complaint(played.machine.run("restore", no_people))
    assert contents(played.machine) == before


def test_a_host_whose_postgresql_has_gone_is_told_a_way_back_that_works(played):
    # Not `manage.py`, which would first fetch the wheel in the hope of that version.
    with Machine(command=INSTALLED, PYTHONPATH=str(PROJECT)) as machine:
        machine.succeed("restore", played.backup)
        latest = machine.data / "backups" / "daily-2026-03-02-190000-000000.zip"
        latest.parent.mkdir()
        shutil.copy(played.backup, latest)
        latest.with_name("daily-2026-03-01-190000-000000.zip").write_bytes(b"older")
        (machine.cluster.folder / "PG_VERSION").write_text("99\n")

        advice = complaint(machine.run("play", "--port", 0))
        old, new, backup = re.search(r"rename (\S+) to (\S+) .*`restore (\S+)`", advice).groups()
        Path(old).rename(new)
        machine.succeed("restore", backup)

        assert "extra" not in advice
        assert contents(machine) == played.state
        assert machine.play().get("/health/").status_code == 200


def test_what_dumpdata_writes_loaddata_reads_into_a_new_server(played, machine):
    def rows(machine):
        """Django's JSON keeps times to the millisecond."""
        tables = {name: found for name, found in contents(machine).items() if "_" in name}
        ours = ("campaigns", "characters", "magic", "combat", "adventures")
        return {
            name: [re.sub(r"(:\d\d)(\.\d+)?\+00", r"\1", row) for row in found]
            for name, found in tables.items()
            if name.startswith(ours)
        }

    dump = machine.folder / "dump.json"
    played.machine.succeed("dumpdata", "--output", dump)
    machine.succeed("migrate")
    with machine.connect() as database:  # Each server numbers these in its own order.
        database.execute("TRUNCATE auth_permission CASCADE")
        database.execute("UPDATE django_content_type SET id = id + 1000")

    machine.succeed("loaddata", dump)

    assert rows(machine) == rows(played.machine)
    assert rows(machine)["characters_sheet"]


def test_a_write_that_fails_part_way_leaves_the_data_and_the_last_backup(played, machine):
    """A limit on the size of files fails a write just as a full disk does."""
    machine.succeed("restore", played.backup)
    shutil.rmtree(machine.data / "uploads")
    before = contents(machine)
    last = machine.folder / "last.zip"
    last.write_bytes(b"the last good backup")

    def limit_files_to(size):
        limit = (resource.RLIMIT_FSIZE, (size, size))
        machine.options["preexec_fn"] = lambda: resource.setrlimit(*limit)

    limit_files_to(len(PICTURE) - 1)
    assert "Nothing was changed" in complaint(machine.run("restore", played.backup))
    limit_files_to(1000)
    for command in (("restore", played.backup), ("backup", last)):
        machine.cluster.start()  # here, so that PostgreSQL does not inherit the limit
        assert "Cannot write the backup" in complaint(machine.run(*command))

    assert contents(machine) == before
    assert last.read_bytes() == b"the last good backup"
    assert not list(machine.folder.rglob(".unfinished-*"))


def test_play_backs_up_before_it_migrates_and_starts_undo_afresh(played, machine):
    machine.succeed("restore", played.backup)
    machine.succeed("migrate", "sessions", "zero")
    old = contents(machine)

    server = machine.play()
    with machine.connect() as database:
        undoable = database.execute("SELECT FROM campaigns_entry WHERE changes IS NOT NULL")
        assert undoable.rowcount == 0
    server.stop()

    (saved,) = machine.data.glob("backups/before-upgrade-*.zip")
    assert str(saved) in server.output
    machine.succeed("restore", saved)
    assert contents(machine) == old

    with machine.connect() as database:
        database.execute("INSERT INTO django_migrations VALUES (999, 'magic', '9999_new', now())")
    assert "A newer Hearthside" in complaint(machine.run("play", "--port", 0))


def test_an_unused_data_folder_is_not_backed_up(machine):
    assert "nothing to back up" in complaint(machine.run("backup", "empty.zip"))


def test_damage_anywhere_is_found_before_the_database_is_touched(played, tmp_path):
    """This test has no access to a database, so a restore that went ahead would fail it."""
    whole, rng, file = played.backup.read_bytes(), random.Random(7), tmp_path / "damaged.zip"
    with ZipFile(played.backup) as archive:
        members = [info for info in archive.infolist() if info.compress_size > 40]
    damaged = [b"", b"not a backup", *(whole[: rng.randrange(len(whole))] for _ in range(10))]
    for info in members:
        start = info.header_offset + 30 + len(info.filename.encode()) + 20
        at = start + rng.randrange(info.compress_size - 30)
        damaged.append(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])

    for content in damaged:
        file.write_bytes(content)
        with pytest.raises(HostingError, match="is damaged"):
            restore_backup(file)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hearthside_backup": 2}, "A newer Hearthside"),
        ({"migrations": [["magic", "9999_new"]]}, "A newer Hearthside"),
        ({"uploads": ["missing.webp"]}, "is damaged"),
        ({"tables": None}, "is damaged"),
    ],
)
def test_a_backup_that_this_version_cannot_use_is_refused(played, tmp_path, changes, cause):
    with pytest.raises(HostingError, match=cause):
        restore_backup(with_manifest(played.backup, tmp_path / "backup.zip", **changes))


def test_an_upload_cannot_be_restored_outside_its_folder(played, tmp_path):
    backup = with_manifest(played.backup, tmp_path / "backup.zip", uploads=["../outside"])
    with ZipFile(backup, "a") as archive:
        archive.writestr("uploads/../outside", "x")

    with pytest.raises(HostingError, match="is damaged"):
        restore_backup(backup)


@pytest.mark.django_db(transaction=True)
def test_the_last_few_daily_backups_are_kept(settings, tmp_path):
    settings.DATA_FOLDER = tmp_path
    upgrade = back_up_on(Occasion.UPGRADE)
    assert daily_backup_is_due()

    made = [back_up_on(Occasion.DAY) for _ in range(KEPT_OF_EACH + 2)]
    assert set(upgrade.parent.iterdir()) == {upgrade, *made[2:]}
    assert not daily_backup_is_due()

    yesterday = time() - timedelta(hours=25).total_seconds()
    for file in made[2:]:
        os.utime(file, (yesterday, yesterday))
    assert daily_backup_is_due()


def test_a_backup_into_a_missing_folder_names_the_cause(tmp_path):
    with pytest.raises(HostingError, match="No such file or directory"):
        write_backup(tmp_path / "missing" / "backup.zip")
