from pathlib import Path

from tilehall import Rules, read_gcg, read_tile_set, read_word_list


def test_the_judge_takes_a_set_and_says_what_its_list_leaves_out(tilehall):
    Path("lista.txt").write_text("año\nchorro\nkilo\nllamó\n", encoding="utf-8")
    by = "--words lista.txt --tile-set spanish"
    assert "AÑO and LLAMO: the play is acceptable" in tilehall(f"judge año [ll]amo {by}")
    assert '1 word with letters that the Spanish tiles lack ("kilo")' in tilehall.err
    tilehall(f"judge ano {by}", status=1)
    tilehall("judge QI --tile-set spanish", status=2)
    assert "give a word list for the Spanish tiles" in tilehall.err
    tilehall("judge QI --tile-set spansh", status=2)
    assert "There is no tile set" in tilehall.err
    assert "año" in read_word_list("lista.txt", "spanish")


def test_a_record_is_checked_with_a_set_from_a_file(tilehall):
    Path("ours.txt").write_text("А 20 1 vowel\nД 10 2\n", encoding="utf-8")  # noqa: RUF001
    Path("g.gcg").write_text(">a: 8H ДА +6 6\n", encoding="utf-8")
    assert tilehall("check g.gcg --json", status=1)["class"] == "non-english"
    found = tilehall("check g.gcg --tile-set ours.txt --json")
    assert (found["tile_set"], found["scores"]) == ("ours", [6, 0])
    ours = read_tile_set("ours.txt")
    assert read_gcg("g.gcg", ours).rules.tiles == Rules.preset("home", tile_set=ours).tiles


def test_a_division_is_named_with_its_own_set_and_lends_it_to_a_position(tilehall):
    Path("ours.txt").write_text("A 20 1 vowel\nŊ 10 4\n? 2 0\n", encoding="utf-8")
    Path("list.txt").write_text("aŋ\n", encoding="utf-8")
    tilehall("new e.tilehall --format club")
    tilehall("add e.tilehall --name Ann --name Bo --division A")
    tilehall("add e.tilehall --name Cy --name Di --division B")
    said = tilehall("words e.tilehall --division B --tile-set ours.txt --use list.txt")
    assert said.startswith("Division B plays with the ours tiles.")
    position = "/".join(["15"] * 15) + " AŊ/ 0/0 0"
    found = tilehall(f"moves '{position}' --words e.tilehall --division B --summary --json")
    assert found["best"] == 10
    tilehall("export e.tilehall tsh out")
    assert "name no tile set, so choose it again after an import: ours" in tilehall.err
