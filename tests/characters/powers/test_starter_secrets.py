"""The cursed sabre of the starter set does not give itself away in the library."""


def test_only_the_gm_reads_of_the_sabres_curse(table):
    seen = [
        seat.get("library_entry", "thing", "bargain-sabre").text for seat in (table.gm, table.owner)
    ]

    assert all("Bargain sabre" in page for page in seen)
    assert ["When I miss" in page for page in seen] == [True, False]
