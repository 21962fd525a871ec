"""The clock, the scoresheet and the word judge, on a phone beside a real board."""

from playwright.sync_api import expect

from tests.browser.steps import choose_file, fill_slip, forgive, go, look, press, says, shows
from tilehall.notation import gcg
from tilehall.rules.replay import Replay


def test_the_clock_keeps_time_through_a_reload_and_its_penalty_reaches_the_slip(clocked, hall):
    ann = hall(clocked)("Ann")
    ann.clock.install(time=0)
    ann.clock.pause_at(10)
    press(ann, "Clock", "link")
    near, far = (ann.locator(f'.half[data-side="{side}"]') for side in (0, 1))
    far.tap()
    ann.clock.fast_forward("10:00")
    near.tap()
    ann.clock.fast_forward("00:05")
    expect(far).to_contain_text("15 s to challenge or hold")
    press(ann.locator(".controls"), "Hold")
    ann.clock.fast_forward("00:55")
    expect(far).to_contain_text("24:00 Holding")
    press(ann.locator(".controls"), "Challenge")
    ann.clock.fast_forward("05:00")
    expect(far).to_contain_text("24:00 Stopped for a challenge")
    far.tap()
    ann.clock.fast_forward("08:00")
    ann.reload()
    ann.context.set_offline(True)
    ann.clock.fast_forward("08:01")
    expect(near).to_contain_text("+1:01")
    ann.context.set_offline(False)
    forgive(ann, "net::ERR_")
    press(ann.locator(".controls"), "Stop")
    expect(ann.locator("#costs")).to_contain_text("1:01 over, loses 20 points")
    fill_slip(ann, "400", "390", "fill in the slip")
    expect(ann.locator("#sums")).to_have_text("Ann: 400 - 20 for time = 380\nBo: 390")


def test_going_back_stops_the_clock_and_its_overtime_reaches_the_other_phone(clocked, hall):
    phone = hall(clocked)
    ann, bo = phone("Ann"), phone("Bo")
    fill_slip(bo, "390", "400")
    ann.clock.install(time=0)
    ann.clock.pause_at(10)
    press(ann, "Clock", "link")
    ann.locator('.half[data-side="1"]').tap()
    ann.clock.fast_forward("26:01")
    ann.go_back()
    expect(bo.locator("#sums")).to_have_text("Bo: 390\nAnn: 400 - 20 for time = 380")
    ann.clock.fast_forward("30:00")
    press(ann, "Clock", "link")
    expect(ann.locator('.half[data-side="0"]')).to_contain_text("+1:01 Stopped")
    look(bo)
    press(bo, "Send the slip")
    shows(bo, "Ann 380, Bo 390")


def test_a_scoresheet_adds_up_and_fills_in_the_slip_with_no_connection(playing, hall):
    ann = hall(playing)("Ann")
    press(ann, "Scoresheet", "link")
    expect(ann.locator(".sides .points")).to_have_text(["0", "0"])
    ann.context.set_offline(True)
    for score in ("124", "131", "110"):
        ann.get_by_label("Score announced").fill(score)
        press(ann, "Add")
    expect(ann.locator(".sides .points")).to_have_text(["234", "131"])
    ann.get_by_text("The game is over").click()
    ann.get_by_label("Bo's tiles").fill("q")
    press(ann, "Add it up")
    press(ann, "Fill in the slip", "link")
    ann.get_by_text("The game is over").click()  # folding it away takes nothing back
    expect(ann.locator("#slip [name=score0]")).to_have_value("234")
    press(ann, "Send the slip")
    ann.context.set_offline(False)
    shows(ann, "Ann 244, Bo 121")
    forgive(ann, "net::ERR_")


def test_a_scoresheet_is_scored_corrected_and_fills_in_the_slip(page, playing, hall):
    phone = hall(playing)
    ann = phone("Ann")
    press(ann, "Scoresheet", "link")
    totals = ann.locator(".sides .points")

    def lay(square, word, announced=""):
        ann.get_by_label("Starts at").fill(square)
        ann.get_by_label("The whole word").fill(word)
        ann.get_by_label("Score announced").fill(announced)

    ann.get_by_text("Lay the word").click()
    ann.locator('[data-square="108"]').tap()
    ann.get_by_label("The whole word").fill("jumps")
    shows(ann, "It scores 48")
    press(ann, "Add")
    expect(totals).to_have_text(["48", "0"])
    press(ann, "1. Ann")
    press(ann, "S is a blank")
    shows(ann, "It scores 46")
    press(ann, "Save")
    expect(totals).to_have_text(["46", "0"])
    lay("9F", "AIX", announced="30")
    press(ann, "Add")
    expect(totals).to_have_text(["46", "30"])
    lay("A1", "ZA")
    press(ann, "Add")
    expect(ann.locator("#turn .answer")).to_contain_text("must touch")
    lay("", "", announced="2121")
    press(ann, "Add")
    expect(ann.locator("#turn .answer")).to_contain_text("from 0 to 999")
    lay("", "", announced="20+1")
    press(ann, "Add")
    expect(totals).to_have_text(["67", "30"])
    press(ann, "This play was challenged")
    ann.get_by_label("Was this play challenged?").select_option("off")
    press(ann, "Save")
    expect(totals).to_have_text(["46", "30"])

    ann.reload()
    ann.context.set_offline(True)
    ann.get_by_label("Score announced").fill("12")
    press(ann, "Add")
    ann.context.set_offline(False)
    expect(totals).to_have_text(["46", "42"])
    forgive(ann, "net::ERR_")
    press(ann, "1. Ann")
    ann.get_by_label("Score announced").fill("47")
    press(ann, "Save")
    expect(totals).to_have_text(["47", "42"])
    assert "which scores" not in ann.locator("main").inner_text()

    ann.get_by_text("The game is over").click()
    ann.get_by_label("Bo's tiles").fill("qi")
    press(ann, "Add it up")
    shows(ann, "Bo announced 30 for 9F AIX, which scores 28")
    look(ann)
    press(ann, "We agree on 46")
    expect(ann.locator("#sum tr").last).to_have_text("Final score5731")
    with ann.expect_download() as saved:
        press(ann, "Save as GCG")
    replay = Replay(gcg.read(saved.value.path().read_bytes()))
    assert (replay.totals, replay.scores, replay.bad_totals) == ([57, 31], (57, 29), [])

    press(ann, "My round", "link")
    press(ann, "Fill in the result slip", "link")
    expect(ann.locator("#sums")).to_have_text("Ann: 46 + 11 = 57\nBo: 42 - 11 = 31")
    press(ann, "Send the slip")
    press(page, "Accept anyway")
    says(page, "Ann 57, Bo 31")
    assert "9F AIX +30 30" in playing.event.rounds.get().at(1).outcome.record


def challenge(phone, words):
    phone.get_by_label("Challenger").fill(words)
    press(phone, "Show my opponent")
    press(phone, "Yes,")


def test_a_tables_challenge_shows_to_the_opponent_and_the_desk(page, clocked, hall):
    phone = hall(clocked)
    ann, bo, stranger = phone("Ann"), phone("Bo"), phone(at="/judge")
    ann.clock.install()
    press(ann, "Word judge", "link")
    challenge(ann, "qi, zzx")
    shows(ann, "not acceptable")
    shows(ann, "By the open word list")
    shows(bo, "QI, ZZX challenged: the play comes off")
    shows(page, "table 1: QI, ZZX")
    look(ann)
    ann.clock.fast_forward("00:16")
    expect(ann.get_by_label("Challenger")).to_have_value("")
    assert "ZZX" not in ann.content()
    shows(stranger, "closed during a round")
    forgive(stranger, "422")


def test_a_verdict_never_shows_under_other_words(clocked, hall):
    ann = hall(clocked)("Ann")
    press(ann, "Word judge", "link")
    held = []
    ann.route(
        "**/1/*/judge", lambda route: held.append(route) if is_for_cat(route) else route.fallback()
    )
    challenge(ann, "cat")
    press(ann, "No, change them")
    ann.get_by_label("Challenger").fill("zzx")
    press(ann, "Show my opponent")
    with ann.expect_event("requestfinished"):
        held[0].continue_()
    press(ann, "Yes,")
    shows(ann, "ZZX ✗ The play is not acceptable")


def is_for_cat(route):
    return "cat" in (route.request.post_data or "")


def test_by_the_book_the_judge_calls_an_official(page, playing, hall):
    phone = hall(playing)
    ann, bo = phone("Ann"), phone("Bo")
    press(ann, "Word judge", "link")
    challenge(ann, "qi")
    shows(ann, "An official is coming")
    press(page, "Every word is good")
    shows(ann, "The play is acceptable")
    shows(bo, "QI challenged: the play stands")
    press(ann, "Clear")
    press(page, "Correct it: the play comes off")
    shows(ann, "QI ✗ The play is not acceptable Corrected by an official")
    shows(bo, "QI challenged: the play comes off")
    press(bo, "Call the director")
    shows(bo, "on the way")
    go(page, "Standings")
    shows(page, "Waiting for the desk: 1 call")
    go(page, "Hall")
    press(page, "Done")
    expect(bo.get_by_role("button", name="Call the director")).to_be_visible()


def test_the_tools_work_with_no_event(page, tmp_path):
    press(page, "Word judge", "link")
    (words := tmp_path / "Ours.txt").write_text("ZZX\nCAT\n")
    choose_file(page.locator("[type=file]"), words)
    says(page, "judged by Ours")
    challenge(page, "zzx")
    shows(page, "The play is acceptable")
    press(page, "Back", "link")
    press(page, "Scoresheet", "link")
    page.get_by_label("Score announced").click()
    page.keyboard.type("24\n31\n10\n", delay=30)
    expect(page.locator(".sides .points")).to_have_text(["34", "31"])
    press(page, "Clock", "link")
    expect(page.locator(".face")).to_have_text(["25:00", "25:00"])
