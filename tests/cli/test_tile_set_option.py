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
