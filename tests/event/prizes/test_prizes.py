"""Prizes are values: read from lines with care, or made in a form."""

import pytest

from tilehall.errors import Refusal
from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.facts import Profile
from tilehall.event.prizes import actions as prizes
from tilehall.event.prizes import views as prizes_views
from tilehall.event.prizes.lines import read_prizes
from tilehall.event.prizes.prize import Prize
from tilehall.event.prizes.views import doubts
from tilehall.event.prizes.views import prizes as won
from tilehall.event.rulings import actions as rulings
from tilehall.event.settings import actions as settings_actions


@pytest.mark.parametrize(
    ("line", "prize"),
    [
        *((gift, Prize(gift=gift)) for gift in ("$30", "Cake", "A book", "£5 book token", "50")),
        *((gift, Prize(gift=gift)) for gift in ("Trophy and $50", "First prize", "20 €")),
        ("1st: $100", Prize(gift="$100")),
        ("Second place: $50", Prize(place=2, gift="$50")),
        ("3rd prize - a mug", Prize(place=3, gift="a mug")),
        ("2. $20", Prize(place=2, gift="$20")),
        ("2nd $20", Prize(place=2, gift="$20")),
        ("Runner-up\t$20", Prize(place=2, gift="$20")),
        ("1st place: $100 - and a trophy", Prize(gift="$100 - and a trophy")),
        ("High game $10", Prize("high game", gift="$10")),
        ("HIGHEST LOSING SCORE = a pen", Prize("high loss", gift="a pen")),
        ("2nd high game: $5", Prize("high game", 2, "$5")),
        ("Biggest upset, $10", Prize("upset", gift="$10")),
        ("Class B - $20", Prize("class", gift="$20", prize_class="B")),
        ("Class B $20", Prize("class", gift="$20", prize_class="B")),
        ("2nd in class 3: $5", Prize("class", 2, "$5", prize_class="3")),
        ("Class 3: $5", Prize("class", 1, "$5", prize_class="3")),
        ("Best school: the shield", Prize("school", gift="the shield")),
        ("Div B: $40", Prize(gift="$40", division="B")),
        ("Division 2: $40", Prize(gift="$40", division="2")),
        ("Division B, 2nd place: $20", Prize(place=2, gift="$20", division="B")),
        ("2nd in Division B: $20", Prize(place=2, gift="$20", division="B")),
        ("Div B high game", Prize("high game", division="B")),
        ("division Open Two, class C: $5", Prize("class", 1, "$5", "Open Two", "C")),
        ("Class C, division B: $5", Prize("class", 1, "$5", "B", "C")),
        ("Youngest player: a bookmark", Prize("named", gift="a bookmark", name="Youngest player")),
        ("Best word - $5", Prize("best word", gift="$5")),
        ("Most bingos: $5", Prize("most bingos", gift="$5")),
        ("Best school spirit: a pen", Prize("named", gift="a pen", name="Best school spirit")),
        ("First-timer: a pen", Prize("named", gift="a pen", name="First-timer")),
        ("High game in round 1: $5", Prize("named", gift="$5", name="High game in round 1")),
        ("Class clown: a hat", Prize("named", gift="a hat", name="Class clown")),
        ("3rd grade: a book", Prize("named", gift="a book", name="3rd grade")),
        ("Last place: a spoon", Prize("named", gift="a spoon", name="Last place")),
        ("Open 1st: $70", Prize(gift="$70", division="Open")),
        ("Div B best hat: a pen", Prize("named", gift="a pen", division="B", name="best hat")),
    ],
)
def test_a_line_is_read_as_the_prize_that_it_names(line, prize):
    assert read_prizes([line], ["Open", "Rec"]) == (prize,)


@pytest.mark.parametrize(
    "line",
    [
        "Best dressed $5",
        "Youngest player",
        "Fair play",
        "Sportsmanship trophy",
        "A bookmark for the youngest",
        "$10 for high game",
        "$50 - second place",
        "1st and 2nd place: a pen",
        "Class: $5",
        "A raffle prize",
        "The wooden spoon",
    ],
)
def test_a_line_that_is_not_clearly_one_kind_is_refused(line):
    with pytest.raises(Refusal, match="not clear what"):
        read_prizes(["$30", line])


def test_a_line_with_no_place_takes_the_next_of_its_own_kind():
    lines = ["$50", "High game: $5", "", "$20", "High game: $2", "5th: a pen", "A mug"]
    assert [each.place for each in read_prizes(lines)] == [1, 1, 2, 2, 5, 6]


def test_a_list_is_echoed_back_and_two_prizes_for_one_place_are_refused(day):
    day = day()
    done = settings_actions.replan(
        day.file, prizes=read_prizes(["$9", "Class B $2", "Best hat: a pen"])
    )
    assert done.message == (
        "The prizes are now: 1st place: $9; 1st in class B: $2; "
        "Best hat: a pen (you pick the winner)."
    )
    assert done.notices == ['Nobody entered so far can win "1st in class B".']
    with pytest.raises(Refusal, match='two prizes for "1st place"'):
        settings_actions.replan(day.file, prizes=read_prizes(["$9", "1st: a cup"]))


def test_a_place_may_have_a_prize_though_the_one_above_has_none(day):
    day = day(rounds=1)
    settings_actions.replan(day.file, prizes=read_prizes(["1st: a cup", "4th: a spoon"]))
    day.play("Ann 400 Bo 300", "Cy 350 Di 200")
    assert day.winners == ["Ann", "Di"]


def test_a_divisions_first_prize_goes_to_its_winner_and_makes_no_division(day):
    field = [Newcomer(name, "AB"[name > "B"], Profile()) for name in "ABCD"]
    day = day(field, rounds=1, format="club")
    settings_actions.replan(day.file, prizes=read_prizes(["$100", "Div B: $40"]))
    day.pair()
    day.result("A 400 B 300")
    day.result("C 300 D 400")
    assert [(e.name, e.prize) for e in won(day.event).prizes] == [("A", "$100"), ("D", "$40")]
    assert day.event.players.divisions == ["A", "B"]


def test_a_named_prize_goes_to_nobody_until_it_is_awarded(day):
    day = day(rounds=1)
    settings_actions.replan(
        day.file, prizes=read_prizes(["$30", "$20", "$10", "Youngest: a bookmark"])
    )
    day.play("Ann 400 Bo 300", "Cy 350 Di 200")
    assert day.winners == ["Ann", "Cy", "Bo", None]
    assert not won(day.event).undrawn
    assert prizes_views.prize_giving(day.event).next.title == "3rd place"

    youngest = prizes.find_named(day.event, "YOUNGEST")
    done = prizes.award(day.file, youngest, day["Cy"])
    assert (done.message, day.winners[-1]) == ("Youngest goes to Cy.", "Cy")
    assert prizes_views.prize_giving(day.event).next.title == "Youngest"
    prizes.offer(day.file, Prize(place=0, gift="$5"))
    assert day.winners == ["Ann", "Cy", "Bo", "Di", "Cy"]
    rulings.eject(day.file, day["Cy"])
    assert day.winners[-1] is None
    with pytest.raises(Refusal, match="wins no prize"):
        prizes.award(day.file, youngest, day["Cy"])


def test_a_class_or_a_division_spelled_two_ways_is_one(day):
    cells = [("A", "B"), ("Div A", "Class B"), ("division a", "b"), ("Div. A", "class b")]
    field = [
        Newcomer(n, d, Profile(prize_class=c)) for n, (d, c) in zip("WXYZ", cells, strict=True)
    ]
    day = day(field, rounds=1, format="club")
    settings_actions.replan(day.file, prizes=read_prizes(["Class B: $5"]))
    day.play("X 400 W 200", "Y 300 Z 290")
    assert (day.event.players.divisions, day.winners) == (["A"], ["X"])


def test_a_place_whose_gift_reads_like_another_prize_is_pointed_out(day):
    day = day()
    settings_actions.replan(
        day.file, prizes=(Prize(gift="$30"), Prize(place=2, gift="Youngest: a pen"))
    )
    assert [each.split(".")[0] for each in doubts(day.event)] == [
        '"Youngest: a pen" goes to 2nd place'
    ]
