"""A school event, and a club event taken over from tsh, each run to its prizes."""

from io import BytesIO
from random import Random

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.steps import choose_file, go, look, press, says
from tests.support import ELSEWHERE
from tilehall.event.interchange import tsh
from tilehall.event.interchange.views.crosstable import crosstable
from tilehall.event.pairing import actions as pairing
from tilehall.event.players import actions as players
from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.facts import Profile
from tilehall.event.prizes.views import prizes
from tilehall.event.results import actions as results
from tilehall.event.results.slips import Slip
from tilehall.event.start import actions as start
from tilehall.store.event_file import EventFile


def stored(home):
    with EventFile(next(home.glob("*.tilehall"))).reading() as event:
        return event


def enter_results(page, chance):
    page.get_by_label("Table or name").click()
    for table in page.locator("[data-table]").evaluate_all("all => all.map(b => b.dataset.table)"):
        page.keyboard.type(f"{table}\n{chance.randint(200, 450)}\n{chance.randint(200, 450)}\n")
    expect(page.locator("#missing")).to_have_text("All results are in")


def draw_and_release(page, number):
    press(page, f"Draw round {number}")
    expect(page.locator("#how")).to_be_visible()
    press(page, "Release the pairings")
    expect(page.locator("#results")).to_be_visible()


def saved(page, name, role="link"):
    with page.expect_download() as download:
        press(page, name, role)
    return download.value.path().read_bytes()


def test_a_school_event_of_21_teams(page, device, server, home, tmp_path):
    chance = Random(1)
    rows = (
        f"School {n % 4},{f'Team {n}' * (n > 2)},Kid{n} Secret,Pal{n} Secret" for n in range(20)
    )
    (roster := tmp_path / "teams.csv").write_text(
        "\n".join(["School,Team,Player 1,Player 2", *rows])
    )
    page.get_by_label("Kind").select_option("school")
    press(page, "Create the event")
    choose_file(page.locator("#add [data-drop] input"), roster)
    press(page, "Add these teams")
    says(page, "20 teams were added")
    page.get_by_label("Player 1").fill("Solo Secret")
    page.get_by_role("textbox", name="School").fill("School 4")
    page.keyboard.press("Enter")
    says(page, "Solo Secret was added")
    look(page)
    go(page, "Prizes")
    page.get_by_text("Change the prizes").click()
    page.get_by_text("Paste a list instead").click()
    page.get_by_label("One on each line").fill("Cup\nMedal\nSchool: Shield\nHigh game: Book")
    press(page, "Replace the prizes")
    says(page, "The prizes are now")

    go(page, "Round 1")
    for number in range(1, 6):
        draw_and_release(page, number)
        enter_results(page, chance)
    event = stored(home)
    school = {id: each.profile.school for id, each in event.players.entrants.items()}
    assert not [pair for pair in event.rounds.get(1).games if school[pair[0]] == school[pair[1]]]
    assert len({pair for each in event.rounds.released for pair in each.games}) == 50
    assert len({bye for each in event.rounds.released for bye in each.byes}) == 5

    go(page, "Standings")
    for view in ("Cross-table", "Rank by round", "Schools"):
        with page.expect_navigation():
            press(page, view, "link")
        look(page)
    go(page, "Prizes")
    won = prizes(event).prizes
    expect(page.locator("#prizes h2")).to_have_text([each.name for each in won])
    assert [each.title for each in won] == [
        "1st place",
        "2nd place",
        "High game",
        "1st among schools",
    ]

    go(page, "Hall")
    press(page, "Open to the hall")
    says(page, "open to the hall")
    phone = device(origin := f"http://{ELSEWHERE}:{server.port}", 360)
    lists, public = f"/hall/{page.url.split('/')[-2]}", []
    for path in (f"/me/{event.hall.codes[1][0]}", f"{lists}?show=standings", f"{lists}/wall"):
        phone.goto(origin + path)
        look(phone)
        public.append(phone.content())
    desk = page.url.removesuffix("/hall")
    for document in ("pairings", "slips", "standings", "scorecards", "certificates", "rules"):
        pdf = PdfReader(BytesIO(page.request.get(f"{desk}/print/{document}").body()))
        public.append(" ".join(each.extract_text() for each in pdf.pages))
    public.append(page.request.get(f"{desk}/export/csv").text())
    assert ("Secret" in "".join(public), "Kid0 S. &amp; Pal0 S." in public[0]) == (False, True)


def test_a_club_event_taken_over_from_tsh_after_round_3(page, home, tmp_path):
    chance = Random(2)
    file = start.create(tmp_path / "made-up.tilehall", "club", "Spring Open", rounds=6, seed=1)
    field = [
        Newcomer(f"Given Family{letter}", "AB"[at > 9], Profile(rating=1900 - 40 * at))
        for at, letter in enumerate("abcdefghijklmnopqrs")
    ]
    players.add(file, field)
    for _ in range(3):
        pairing.pair(file)
        with file.reading() as event:
            games = event.rounds.missing
        for game in games:
            slip = Slip((str(chance.randint(250, 450)), str(chance.randint(250, 450))))
            results.enter(file, None, game.players, slip)
    files = tsh.write_folder(crosstable(event))
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)

    choose_file(page.locator("#import input"), [tmp_path / name for name in files])
    expect(page.locator("main")).to_contain_text("19 players, 2 divisions and 3 rounds")
    look(page)
    press(page, "Draw round 4")
    page.get_by_text("Fix a game by hand").click()
    page.get_by_label("Name or number").fill("A1")
    page.get_by_label("Opponent, or none").fill("familyb")
    press(page, "Fix it")
    expect(page.locator("#how")).to_contain_text(
        "Given Familya and Given Familyb were paired by hand"
    )
    look(page)
    page.get_by_label("Division B").select_option("wait")
    press(page, "Draw again")
    expect(page.locator(".pairings tr.division")).to_have_text(["Division A"])
    press(page, "Release the pairings")
    draw_and_release(page, 4)
    look(page)
    enter_results(page, chance)
    for number in (5, 6):
        draw_and_release(page, number)
        enter_results(page, chance)

    event = stored(home)
    assert event.rounds.get(4).between((1, 2))
    methods = [each.draws["B"].method for each in event.rounds.released]
    assert (methods[2], methods[-1]) == (None, "race")
    go(page, "Prizes")
    expect(page.locator("#prizes li")).to_have_count(6)
    expect(page.locator("#prizes h2")).to_have_text([each.name for each in prizes(event).prizes])
    go(page, "Standings")
    expect(page.locator("thead")).to_contain_text("New rating")
    press(page, "Given Familya", "link")
    expect(page.locator("main tbody tr")).to_have_count(6)
    look(page)
    go(page, "Settings")
    page.get_by_label("Cap on spread").fill("100")
    press(page, "Save these")
    says(page, "The cap on spread: 100.")
    look(page)
    go(page, "Standings")
    press(page, "For rating", "link")
    assert saved(page, "Save for NASPA").decode().count("#division") == 2
    look(page)
