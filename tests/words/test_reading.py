import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.words.graphs import DAWG_HEAD, dawg, graph, kbwg, kwg, old_dawg
from tilehall import Refusal, WordList
from tilehall.words.dictionary import BY_THE_BOOK, Dictionary
from tilehall.words.judge import ListJudge, look_up
from tilehall.words.reading import read_word_list

WORDS = ["AA", "AAH", "BLURP", "QUONK", "WORD", "ZORP", "ZORPS"]
words = st.text("ABC", min_size=2, max_size=5)


def lines(template, head="", newline="\n"):
    rows = (template.format(word=word, sorted="".join(sorted(word))) for word in WORDS)
    return (head + newline.join(rows)).encode()


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.txt", lines("{word}")),
        ("a.txt", lines("{word}").lower().decode().encode("utf-16")),
        ("a.txt", lines("{word}", newline=", ")),
        ("a.txt", lines("{word}", newline=" ").replace(b" Q", b"\nQ").lower()),
        ("a.txt", lines("{word}").lower() + b"\nLondon\nNASA\nice cream\ndon't"),
        ("a.txt", lines("1. {word}: a widget")),
        ("a.txt", lines("{word} 12")),
        ("a.json", json.dumps(WORDS).encode()),
        ("a.txt", lines("{word}", "Words\n")),
        ("a.txt", lines("{word}", "Made-up Words (2027). 7 words.\r\n\r\n", "\r\n")),
        ("a.txt", lines("{word}", "Club word list\n")),
        ("a.txt", lines("{word}\ta widget, small [n -S]", "Made-up Words, with definitions\n\n")),
        ("a.txt", lines("{word} a widget, small [n -S] / to hum", "# a comment\n\n")),
        ("a.txt", lines("{word} a widget\n")),
        ("a.txt", lines("12\t{sorted}\tbcf\t\u00b7{word}#\ts\ta small widget")),
        ("a.txt", lines("Q: {sorted}\nA: {word} a widget\n")),
        ("a.txt", lines("{sorted:16}{word}").replace(b"OPRSZ ", b"      ")),
        ("a.csv", lines('{word},"a widget, small",0', "word,definitions,not for school\n")),
        ("a.csv", lines("{word},x,1", "My list,,\n,,\nword,about,n\n") + b"\nTotal,,7"),
        ("a.csv", lines("{word},x", "word,about\n").replace(b"AA,x", b"AA,x\n")),
        ("a.csv", lines('"{word}";"a widget"')),
        ("a.json", json.dumps({"words": [[word, word, "n", 1, "x"] for word in WORDS]}).encode()),
        ("a.json", json.dumps({"words": [{"word": word} for word in WORDS]}).encode()),
        ("a.json", json.dumps([f" {word}\u00a0" for word in WORDS]).encode()),
        ("a.json", json.dumps(["\uff21\uff21", *WORDS[1:]]).encode()),
        ("a.txt", lines("{word}").replace(b"BLURP", "\uff22LURP".encode())),
        ("a.KWG", graph(WORDS, kwg)),
        ("a.kbwg", graph(WORDS, kbwg)),
        ("a.dawg", DAWG_HEAD + graph(WORDS, dawg, first=1)),
        ("a.dawg", graph(WORDS, old_dawg, first=1)),
    ],
)
def test_every_layout_gives_the_same_words(name, data):
    assert read_word_list(data, name) == WordList.of(WORDS, "a")


def every_spelling():
    levels = ((n, level) for level in range(15) for n in range(26))
    nodes = [
        kwg(n, True, n == 25, 1 + 26 * (level + 1) if level < 14 else 0) for n, level in levels
    ]
    return kwg(0, False, True, 1) + b"".join(nodes)


@pytest.mark.parametrize(
    ("name", "data", "says"),
    [
        ("a.txt", b"", "is empty"),
        ("a.json", b'["AA",\n"AAH",]', "not valid JSON, at line 2"),
        ("a.txt", b"1\n2\n3\n", "not a word list"),
        ("a.txt", b"Ann Able\nBo Baker\nCy Cole", "not a word list"),
        ("a.json", b"{}", "not a word list"),
        ("a.txt", b"AEINRST\nAEGINRS\nADEINRS\nAEILNRT\nEIORSTU\nAEINOST", "alphagrams"),
        ("a.txt", "ŻÓŁW\nŁÓDŹ\nKOT\n".encode() * 9, "fits the Polish tile set"),
        ("a.klv2", b"x", "choose the .kwg"),
        ("a.kwg", b"", "damaged"),
        ("a.kwg", graph(WORDS, kwg)[:-8], "damaged"),
        ("a.kwg", kwg(0, False, True, 1) + kwg(0, True, True, 1), "damaged"),
        ("a.kwg", kwg(0, False, True, 1) + kwg(30, True, True, 0), "fits the Norwegian or Polish"),
        ("a.kwg", every_spelling(), "at most 5,000,000"),
        ("a.dawg", b"cdwg" + bytes(40), "not a word graph of Quackle"),
    ],
)
def test_what_is_not_a_word_list_is_refused_with_the_cause(name, data, says):
    with pytest.raises(Refusal, match=says):
        read_word_list(data, name)


@given(st.sets(words), words)
def test_a_list_holds_exactly_its_words(listed, word):
    found = WordList.of(listed)
    assert (word.lower() in found, len(found)) == (word in listed, len(listed))
    assert found.accepts(listed)


def test_the_open_list_is_whole():
    found = WordList.bundled()
    assert len(found.without(WordList.supplement())) == 270_652
    assert len(found) == 270_652 + len(WordList.supplement())
    assert found.accepts(["QI", "ZA", "pawn", "AA", "ZZZS"])
    assert found.accepts("QI")
    assert not any(word in found for word in ["A", "SX", "AA\nAAH", "ÉCLAIR", None])


def test_the_organisers_exceptions_come_before_the_list():
    dictionary = Dictionary("open", "Mine", allow=("ZORP",), refuse=("QI",))
    judge = ListJudge(dictionary, WordList.bundled())
    assert (judge.accepts(["zorp", "ZA"]), judge.accepts(["qi", "ZA"])) == (True, False)
    with pytest.raises(Refusal, match="both allowed and refused"):
        Dictionary("open", "Mine", allow=("QI",), refuse=("QI",))


def test_an_official_is_told_about_words_too_long_for_the_book():
    short, good, bad = look_up(BY_THE_BOOK, ["RETAINER", "RETAINERS", "RETAINERZ"]).values()
    assert (short, "accepts it" in good, "does not accept" in bad) == ("", True, True)
