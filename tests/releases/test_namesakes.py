"""A backup of 1.0 with names that are now one, and a removed player who knows an open invite."""

from pathlib import Path
from zipfile import ZipFile

from tests.config.machines import Machine

BACKUP = Path(__file__).parent / "1.0" / "backup.zip"
EDITS = {
    "person": {
        "Sample Anna\tsample anna": "D’Arc\td’arc",
        "Sample Boris\tsample boris": "D'Arc\td'arc",
        "Sample Vera\tsample vera": "O’Hara\u202e\to’hara\u202e",
    },
    "libraryentry": {
        "race\tDwarf\tdwarf": "race\tK’rr\tk’rr",
        "race\tElf\telf": "race\tK'rr\tk'rr",
    },
    "member": {"Gleb\tplayer\tf\t{}": "Gleb\tplayer\tt\t{f24fa4066337}"},
    "invite": {"+00\tt\t": "+00\tf\t"},
}


def test_the_backup_restores_and_upgrades_with_nothing_lost(tmp_path):
    with ZipFile(BACKUP) as released, ZipFile(tmp_path / "backup.zip", "w") as edited:
        for name in released.namelist():
            content = released.read(name)
            table = name.removeprefix("tables/campaigns_").removesuffix(".tsv")
            for old, new in EDITS.get(table, {}).items():
                assert old.encode() in content
                content = content.replace(old.encode(), new.encode())
            edited.writestr(name, content)

    with Machine() as machine:
        machine.succeed("restore", tmp_path / "backup.zip")
        machine.play()
        with machine.connect() as database:
            people, races, invites, gleb = (
                database.execute(f"SELECT {query} ORDER BY id").fetchall()
                for query in (
                    "name, folded FROM campaigns_person WHERE id IN (2, 3, 4)",
                    "stored #>> '{value,name}', folded FROM campaigns_libraryentry WHERE id < 4",
                    "revoked FROM campaigns_invite",
                    "expelled FROM campaigns_member WHERE name = 'Gleb'",
                )
            )

    assert people == [("D’Arc", "d’arc"), ("D'Arc", "d'arc"), ("O’Hara", "o'hara")]
    assert races == [("Human", "human"), ("K’rr", "k'rr"), ("K'rr 2", "k'rr 2")]
    assert invites == gleb == [(True,)]
