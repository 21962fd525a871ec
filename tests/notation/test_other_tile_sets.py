import pytest

from tilehall import Game, Refusal, Rules, write_position
from tilehall.notation import cgp, gcg
from tilehall.notation.report import check
from tilehall.rules.tiles import TileSet, tile_set_named

PLAYERS = "#player1 a Ann\n#player2 b Bo\n"
# W, K and Y are worth 10 in French.
FRENCH = ">a: 8H WON +24 24\n>b: J7 A.KH +24 24\n>a: 10J .YE +15 39\n"
OWN = TileSet.read("A 20 1 vowel\nSZ 5 3\nŐ 5 7 vowel\nÁ = A", "Hungarian")
ROWS = "15/" * 7 + "{}/" + "15/" * 6 + "15"


def checked(text, name=None):
    return check((PLAYERS + text).encode(), name and tile_set_named(name))


def spanish_game():
    rules = Rules.preset("club", tile_set="spanish")
    return Game.start("AB", rules, tiles="[CH]O[RR]?CH[LL] AÑOLLSE" + "A" * 11).play("8H CHORRo")


def test_a_game_is_written_with_its_set_and_brackets_and_read_back():
    game = spanish_game().exchange("ÑLL")
    text = gcg.write(game.record()).decode()
    assert "#tile-distribution spanish\n>p1: ?C[CH]H[LL]O[RR] 8H [CH]O[RR]o +28 28" in text
    assert ">p2: AELLÑOS -ÑLL +0 0" in text
    replay = gcg.replay(text.encode())
    assert (replay.verdict, replay.warnings, replay.tiles_note) == ("fragment", [], "")
    assert (replay.game.board, replay.rules.tiles) == (game.board, game.rules.tiles)
    assert gcg.write(replay.record).decode() == text


def test_a_record_holds_the_whole_of_an_own_set():
    game = Game.on_real_board("AB", Rules.preset("club", tile_set=OWN)).play("8H ŐSZ")
    written = gcg.write(game.record())
    assert (gcg.read(written).tile_set, check(written).scores) == (OWN, (20, 0))
    assert gcg.write(gcg.read(written)) == written
    assert "played with the Hungarian tiles" in check(written, tile_set_named("french")).error


@pytest.mark.parametrize("heading", ["#lexicon ODS8\n", "#tile-distribution French\n"])
def test_a_record_is_scored_by_the_set_that_it_names(heading):
    report = checked(heading + ">a: 8H WON +24 24")
    assert (report.verdict, report.tile_set, report.warnings) == ("fragment", "french", ())
    assert "French tiles, not the Dutch" in checked(heading + FRENCH, "dutch").error


def test_a_record_that_names_no_set_takes_the_one_that_fits_and_says_so():
    report = checked(FRENCH)
    assert (report.tile_set, report.scores) == ("french", (39, 24))
    assert report.warnings == ("The record names no tile set, and fits the French tiles.",)
    assert checked(FRENCH, "english").verdict == "misscored"
    assert checked("#lexicon CSW24\n" + FRENCH).verdict == "misscored"


def test_one_slip_does_not_make_an_english_record_french():
    report = checked(">a: 8H WON +24 24")
    assert (report.verdict, report.tile_set) == ("misscored", "english")
    assert report.warnings == ("The scores would be right with the French tiles.",)


def test_a_record_that_two_sets_fit_is_not_guessed():
    report = checked(">a: 8H ÉTÉ +6 6")
    assert (report.verdict, report.scores) == ("non-english", None)
    assert "Catalan, French, German, Norwegian or Spanish tiles: name its" in report.error


def test_long_tiles_may_be_written_without_brackets():
    assert (
        checked(">a: 8H CHORRO +30 30\n>b: K8 .S +2 2\n>a: 8H ....S +17 47").tile_set == "spanish"
    )


def test_a_position_is_written_and_read_back():
    game = spanish_game()
    text = write_position(game)
    assert text == ROWS.format("7[CH]O[RR]o4") + " AELLÑOS/AAAACH[LL] 0/28 0 ld spanish;"
    assert cgp.read_position(text)[:3] == (game.board, "AELLÑOS", game.rules.tiles)
    assert write_position(Game.on_real_board("AB")) == ROWS.format(15) + " / 0/0 0"


@pytest.mark.parametrize(
    ("row", "rest", "name"),
    [
        ("7AN6", "AB/ 0/0 0 lex FRA24;", "french"),
        ("7AN6", "AB/ 0/0 0 lex NWL23; ld german;", "german"),
        ("7AN6", "AŁ/", "polish"),
        ("7I[L·L]A5", "AB/", "catalan"),
        ("7AN6", "AB/", "english"),
    ],
)
def test_a_position_takes_the_set_that_it_names_or_that_has_its_tiles(row, rest, name):
    assert cgp.read_position(f"{ROWS.format(row)} {rest}").tile_set.name == name


def test_positions_whose_set_is_in_doubt_are_refused():
    plain, polish, accented = (f"{ROWS.format(15)} {rack}/" for rack in ("AB", "AŁ", "AÖ"))
    with pytest.raises(Refusal, match=r"German or Norwegian tiles: name its"):
        cgp.read_position(accented)
    with pytest.raises(Refusal, match=r"Line 2: .* name one tile set"):
        list(cgp.read_positions(f"{plain}\n{polish}"))
    assert len(list(cgp.read_positions(f"{plain}\n{polish}", tile_set_named("polish")))) == 2
