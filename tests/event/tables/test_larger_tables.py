"""Tables of three and four, in a library that is short of boards."""

from collections import Counter
from io import BytesIO
from itertools import combinations

import pytest
from pypdf import PdfReader

from tests.play.registry import move
from tilehall import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.absences.views import short_of_games
from tilehall.event.hall.actions import desk as hall_actions
from tilehall.event.hall.actions import phones
from tilehall.event.hall.views.phone import my_round
from tilehall.event.history import actions as history_actions
from tilehall.event.interchange.views import exports
from tilehall.event.interchange.views.crosstable import crosstable
from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.views.round import round_view
from tilehall.event.players import actions as players
from tilehall.event.players.facts import Regrouped
from tilehall.event.prizes.lines import read_prizes
from tilehall.event.prizes.views import prizes
from tilehall.event.results import actions as results
from tilehall.event.results import records
from tilehall.event.rulings import actions as rulings
from tilehall.event.settings import actions as settings
from tilehall.event.sheets.result_tables import read_results
from tilehall.event.standings.table_sizes import RULE
from tilehall.event.standings.views.table import standings
from tilehall.notation import gcg
from tilehall.play.actions import start_table
from tilehall.play.game_registry import GameRegistry
from tilehall.printing.documents import Order
from tilehall.printing.pdf import print_document
from tilehall.store.event_catalog import EventCatalog


@pytest.fixture
def short(day):
    def make(names, boards, **plan):
        if isinstance(names, int):
            names = " ".join(f"P{number}" for number in range(names))
        made = day(names, **plan)
        settings.replan(made.file, boards=boards)
        return made

    return make


@pytest.fixture
def seated(short):
    day = short("Ann Bo Cy Di Ed Flo Gus Hal Ida", 3)
    day.pair("Ann Bo", "Cy Di Ed", "Flo Gus Hal Ida")
    return day


@pytest.mark.parametrize(
    ("size", "boards", "sizes"),
    [(8, 9, "2222"), (7, 9, "223"), (3, 1, "3"), (10, 4, "2233"), (11, 3, "344"), (8, 2, "44")],
)
def test_everyone_is_seated_as_evenly_as_can_be(short, size, boards, sizes):
    day = short(size, boards)
    day.pair()
    round = day.event.rounds.get()
    assert "".join(str(len(game.players)) for game in round.tables) == sizes
    assert [game.table for game in round.tables] == list(range(1, len(sizes) + 1))
    assert len(round.seats) == size and not round.byes


@pytest.mark.parametrize(("size", "boards", "rounds"), [(9, 3, 4), (10, 4, 3), (18, 5, 3)])
def test_nobody_meets_twice_and_the_larger_tables_go_round(short, size, boards, rounds):
    day = short(size, boards, rounds=rounds)
    for _ in range(rounds):
        day.pair()
    games = [game for round in day.event.rounds.released for game in round.games]
    assert max(Counter(pair for game in games for pair in combinations(game, 2)).values()) == 1
    crowding = [sum(len(game) for game in games if id in game) for id in range(1, size + 1)]
    assert max(crowding) - min(crowding) <= 1


def test_a_rematch_that_cannot_be_avoided_is_announced(short):
    day = short(8, 2)
    day.pair(), day.pair()
    warnings = round_view(day.event, 2).warnings
    assert len(warnings) == 4 and "with so few boards" in warnings[0]


def test_what_cannot_be_drawn_is_refused(short, day):
    nine = short(9, 2)
    with pytest.raises(Refusal, match="needs 3 boards, not 2"):
        nine.pair()
    settings.replan(nine.file, boards=3)
    with pytest.raises(Refusal, match="drawn by lot"):
        pairing.pair(nine.file, options=pairing.DrawOptions(method="swiss"))


def test_a_draft_follows_the_number_of_boards(day):
    day = day("Ann Bo Cy Di Ed Flo")
    pairing.draw(day.file)
    settings.replan(day.file, boards=2)
    assert "number of boards has changed" in day.pair().notices[0]
    assert [len(table) for table in day.tables] == [3, 3]


def test_divisions_share_the_boards(short):
    day = short(13, 4)
    with day.file.writing() as change:
        change.add(Regrouped(tuple((id, "B", id) for id in range(7, 14))))
    day.pair()
    tables = day.event.rounds.get().tables
    assert [(game.table, len(game.players)) for game in tables] == [(1, 3), (2, 3), (3, 3), (4, 4)]


def test_scores_count_by_the_size_of_the_table(seated):
    settings.replan(seated.file, prizes=read_prizes(["$30", "High game: $5"]), rounds=1)
    seated.result("Ann 300 Bo 250")
    seated.result("Ed 190 Cy 200 Di 150", racks=("", "QI", "4"), went_out=0)
    seated.result("Flo 160 Gus 100 Hal 90 Ida 60")
    totals = {"Ed": 308, "Cy": 284, "Di": 219, "Flo": 320, "Ida": 120, "Ann": 300}
    assert seated.totals.items() >= totals.items()
    assert (
        seated.rows["Ed"].card[0].text == "scored 205 \u00d7 1\u00bd against Cy (189) and Di (146)"
    )
    assert RULE in standings(seated.event).note
    assert seated.winners == ["Flo", "Ann"]
    seated.result("Cy 189 Di 146 Ed 210")
    merit = prizes(seated.event).prizes[1].merit
    assert merit == "210 in round 1, at a table of 3, which counts as 305"


def test_bingos_count_by_the_size_of_the_table(seated):
    settings.replan(seated.file, prizes=read_prizes(["Most bingos: $5"]), rounds=1)
    seated.result("Ann 400 Bo 250", bingos=("2", "0"))
    seated.result("Cy 250 Di 150 Ed 190", bingos=("2", "1", "0"))
    seated.result("Flo 160 Gus 100 Hal 90 Ida 60")
    (won,) = prizes(seated.event).prizes
    assert (won.name, won.merit) == ("Cy", "2 bingos, counted as 3 for the larger tables")


def test_a_result_needs_the_whole_table(seated):
    for text in ("Cy 200 Di 150", "Cy 200 Di 150 Ann 100", "Cy 1 Di 1 Ed 1 Bo 1"):
        with pytest.raises(Refusal, match="Table 2 has Cy, Di and Ed: name each"):
            seated.result(text)
    with pytest.raises(Refusal, match="named twice"):
        seated.result("Cy 200 Di 150 Di 100")


def test_the_others_play_on_when_one_leaves(seated):
    left = absences.withdraw(seated.file, seated["Di"], forfeit=True)
    assert "Cy and Ed play on at table 2" in left.notices[0]
    absences.come_back(seated.file, seated["Di"], resume=True)
    assert seated.tables[1] == {"Cy", "Di", "Ed"}
    forfeit = rulings.forfeit(seated.file, seated["Di"])
    seated.result("Cy 300 Ed 250")
    assert (seated.totals["Cy"], seated.rows["Di"].card[0].kind) == (300, "forfeit")
    with pytest.raises(Refusal):
        history_actions.undo(seated.file, forfeit.entry)
    seated.result("Flo 160 Gus 100 Hal 90 Ida 60")
    with pytest.raises(Refusal, match="which the others there keep"):
        rulings.forfeit(seated.file, seated["Flo"])


def test_a_late_arrival_joins_the_smallest_table(seated):
    players.add(seated.file, ["Jo"])
    assert [(seat.name, seat.table) for seat in short_of_games(seated.event).seats] == [("Jo", 1)]
    with pytest.raises(Refusal, match="no seat to spare"):
        absences.join(seated.file, seated["Jo"], 3)
    with pytest.raises(Refusal, match="not short of a game"):
        absences.join(seated.file, seated["Cy"], 1)
    assert absences.join(seated.file, seated["Jo"], 1).message == "Jo joined Ann and Bo in round 1."
    seated.result("Jo 100 Ann 200 Bo 200")
    assert seated.totals["Jo"] == 150


def test_a_slip_is_agreed_when_all_have_confirmed_it(seated):
    cy, di, ed = (seated[name] for name in ("Cy", "Di", "Ed"))
    game = lambda: seated.event.rounds.get().at(2)  # noqa: E731
    seated.slip("Di 150 Cy 200 Ed 190", token="slip", racks=("4", "QI", ""), went_out=2)
    phones.answer_slip(seated.file, 1, (cy, di, ed), "slip", True, "cy")
    assert game().stage == "sent"
    assert my_round(seated.event, di).games[0].to_confirm == "Ed"
    phones.answer_slip(seated.file, 1, (ed, cy, di), "slip", False, "no")
    assert game().stage == "disputed"
    phones.answer_slip(seated.file, 1, (ed, cy, di), "slip", True, "yes")
    assert game().stage == "agreed"
    hall_actions.accept_slip(seated.file, 1, (cy, di, ed), "slip")
    assert (game().outcome.scores, game().outcome.leftovers) == ((189, 146, 205), (-11, -4, 15))


@pytest.mark.parametrize(
    "headings",
    [
        "",
        "Player,Score,Player,Score,Player,Score,Player,Score\n",
        "Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Player 4,Score 4\n",
    ],
)
def test_results_come_from_a_file_and_go_back_into_one(seated, headings):
    text = f"{headings}Ann,300,Bo,250\nCy,200,Di,150,Ed,190\nFlo,160,Gus,100,Hal,90,Ida,60\n"
    results.enter_many(seated.file, None, read_results(text).found.values())
    assert seated.totals.items() >= {"Bo": 250, "Ed": 285, "Ida": 120}.items()
    games = read_results(exports.as_xlsx(seated.event)).found.values()
    assert [len(row.players) for row in games] == [2, 3, 4]
    assert results.enter_many(seated.file, None, games).entry is None
    assert "scored 190 \u00d7 1\u00bd" in exports.as_csv(seated.event).decode()
    with pytest.raises(Refusal, match="only games between two"):
        crosstable(seated.event)


def test_a_game_on_screen_and_its_record_give_the_result(seated):
    live = start_table(GameRegistry(EventCatalog()), seated.file, 1, 2)
    move(live, (0, 1, 2), "ready")
    racks = [live.sitting.game.rules.tiles.value(rack) for rack in live.sitting.game.racks]
    for _ in range(9):
        move(live, (0, 1, 2), "pass")
    live.settle()
    assert seated.event.rounds.get().at(2).outcome.scores == tuple(-rack for rack in racks)

    record = gcg.read(records.stored(seated.event, 1, 2))
    seated.result("Cy 1 Di 2 Ed 3")
    results.enter_record(seated.file, 1, record, results.first_player(seated.event, 1, record))
    assert [seat.score for seat in round_view(seated.event, 1).tables[1].seats] == [
        -rack for rack in racks
    ]
    with pytest.raises(Refusal, match="The record has 3 players, and table 1 has 2"):
        results.enter_record(seated.file, 1, record, seated["Ann"])


def test_paper_has_the_whole_table(seated):
    def text(document):
        pdf = PdfReader(BytesIO(print_document(seated.file, document, "a4", Order())))
        return [" ".join(page.extract_text().split()) for page in pdf.pages]

    assert "Gus, Hal and Ida" in text("pairings")[1]
    assert all(name in text("slips")[0] for name in seated.rows)
    assert [page.count("Word") for page in text("scoresheets")] == [2] * 2 + [3] * 3 + [4] * 4
    assert RULE in " ".join(text("rules"))
