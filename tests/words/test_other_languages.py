import json

import pytest

from tests.words.graphs import graph, kwg
from tilehall import Refusal, WordList
from tilehall.rules.tiles import TileSet, tile_set_named
from tilehall.words import layouts
from tilehall.words.dictionary import BY_THE_BOOK, Dictionary
from tilehall.words.judge import ListJudge, look_up
from tilehall.words.reading import read_word_list
from tilehall.words.word_list import read_words

SPANISH = tile_set_named("spanish")
FRENCH_WORDS = "beaucoup chanter enfant jamais maison manger oiseau pomme soleil toujours"
SPANISH_WORDS = "año chorro ciudad fuego hacer hermano llama mujer noche puerta siempre tiempo"


def read(text, name="english", file="a.txt"):
    data = text if isinstance(text, bytes) else text.replace(" ", "\n").encode()
    return read_word_list(data, file, tile_set_named(name))


def kwg_of(words, name):
    tiles = tile_set_named(name)
    return graph(tiles.split_word(words).split(), kwg, alphabet=tiles.letters)


@pytest.mark.parametrize(
    ("name", "listed", "words"),
    [
        ("french", "cœur e\u0301te\u0301 ete garçon", "COEUR ETE GARCON"),
        ("spanish", "[CH]E AÑO LLAMÓ PINGÜINO", "AÑO CHE LLAMO PINGUINO"),
        ("catalan", "any coŀla il·lús plaça qui", "ANY COL·LA IL·LUS PLAÇA QUI"),
        ("german", "ADAC Bär Straße süß", "BÄR STRASSE SÜSS"),
        ("polish", "Kraków kot żółw", "KOT ŻÓŁW"),
    ],
)
def test_a_list_is_split_into_the_sets_tiles(name, listed, words):
    found = read(listed, name)
    assert sorted(found) == words.split()
    assert found.accepts(words.lower())
    assert WordList.unpack("a", found.pack()) == found


@pytest.mark.parametrize(
    "text",
    [
        "ÑU un animal\nAÑO doce meses\nCHE",
        "Palabras de prueba\n\nAÑO\nCHE\nÑU",
        "1,AÑO,x\n2,CHE,x\n3,ÑU,x",
        "año, che, ñu",
        json.dumps(["año", "che", "ñu"]),
    ],
)
def test_every_layout_takes_other_letters(text):
    assert sorted(read(text.encode(), "spanish")) == ["AÑO", "CHE", "ÑU"]


def test_a_words_length_is_counted_in_tiles():
    assert list(read("ch " + "cha" * 7 + " lle rro " + "cha" * 8, "spanish")) == [
        "CHA" * 7,
        "LLE",
        "RRO",
    ]


def test_a_list_made_in_python_counts_what_it_leaves_out():
    words = WordList.of(["año", "AÑO", "kilo", "ch", "a\nb"], tile_set=SPANISH)
    assert list(words) == ["AÑO"]
    assert "3 words that the Spanish tiles cannot make" in words.left_out
    assert not WordList.of("año oso", tile_set=SPANISH).left_out


def test_what_is_left_out_is_counted_and_shown():
    found = read("a café cat dog don't eel fox London naïve straße yak")
    assert list(found) == ["CAT", "DOG", "EEL", "FOX", "YAK"]
    assert found.left_out == (
        "Left out of the list: 3 words with letters that the English tiles lack "
        '(such as "café" and "naïve"), 1 word shorter than 2 tiles or longer than 15 ("a") '
        "and 2 lines with capitals, spaces or punctuation."
    )
    assert read("cat dog").left_out == ""


@pytest.mark.parametrize(
    ("data", "file", "name", "fits"),
    [
        (FRENCH_WORDS, "a.txt", "english", "French"),
        (FRENCH_WORDS + " été" * 9, "a.txt", "polish", "French"),
        (SPANISH_WORDS, "a.txt", "french", "Spanish"),
        (kwg_of(FRENCH_WORDS, "french"), "a.kwg", "english", "French"),
        (kwg_of(FRENCH_WORDS, "french"), "a.kwg", "spanish", "French"),
        (kwg_of(SPANISH_WORDS, "spanish"), "a.kwg", "polish", "Spanish"),
        (kwg_of("oui non", "french"), "FRA24.kwg", "english", "French"),
    ],
    ids=lambda value: value if len(value) < 10 else "",
)
def test_another_languages_list_is_refused_with_the_set_that_it_fits(data, file, name, fits):
    with pytest.raises(Refusal, match=f"It fits the {fits} tile set"):
        read(data, name, file)
    assert read(data, fits, file).tiles.title == fits


def test_a_list_in_an_old_encoding_is_refused_with_the_remedy():
    words = "danes jutri zelo tudi mesto ljudje zdaj cesta " + "čas " * 6
    with pytest.raises(Refusal, match="save the file as UTF-8"):
        read(words.replace(" ", "\n").encode("cp1250"), "slovene")


def test_a_graph_is_spelled_by_the_sets_alphabet():
    found = read(kwg_of(SPANISH_WORDS, "spanish"), "spanish", "a.kwg")
    assert found == WordList.of(SPANISH_WORDS, "a", SPANISH)


def test_an_own_set_takes_a_list_in_any_language():
    own = TileSet.read(tile_set_named("english").text, "ours")
    assert len(read_word_list(FRENCH_WORDS.encode(), "a.txt", own)) == 10


def test_a_long_list_is_read_in_parts_with_its_progress(monkeypatch):
    monkeypatch.setattr(layouts, "_CHARACTERS_AT_ONCE", 20)
    parts = []
    data = SPANISH_WORDS.replace(" ", "\r\n").encode()
    found = read_word_list(data, "a.txt", SPANISH, parts.append)
    assert (found, sum(parts)) == (WordList.of(SPANISH_WORDS, "a", SPANISH), 1)


def test_the_same_letters_in_another_set_are_another_list():
    english, french = (WordList.of("con chat", "a", name) for name in ("english", "french"))
    assert english.text == french.text
    assert english.sha256 != french.sha256
    assert french.without(english) == french.within(WordList.common()) == french


def test_the_organisers_exceptions_and_typed_words_follow_the_set():
    allow, refuse = (read_words(each, tiles=SPANISH) for each in ("ñandú", "[LL]ama"))
    words = WordList.of(SPANISH_WORDS, tile_set=SPANISH)
    judge = ListJudge(Dictionary("own", "Ours", allow=allow, refuse=refuse), words)
    for each in (judge, judge.word_list):
        assert (each.accepts(["Ñandú", "CHORRO"]), each.accepts(["llama"])) == (True, False)
        assert not each.accepts(["ANO"])
    with pytest.raises(Refusal, match="2 to 15 of the Spanish tiles"):
        read_words("kilo", tiles=SPANISH)


def test_the_open_list_advises_an_official_only_in_english():
    assert look_up(BY_THE_BOOK, ["ANIMALES", "CHOCOLATES"], SPANISH)["CHOCOLATES"] == ""
