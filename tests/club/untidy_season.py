"""A club's seasons in no sensible order, checked after each step against a book kept by hand."""

import re
from collections import Counter
from contextlib import suppress
from datetime import date, timedelta
from io import BytesIO
from itertools import count, product
from random import Random
from zipfile import ZipFile

from tests.club.book import Book, Game, Source, add_up
from tests.day import Day
from tilehall.club.actions import adding, arrivals, games, history, members, nights, settings
from tilehall.club.actions.catching_up import catch_up
from tilehall.club.actions.erasing import erase
from tilehall.club.past.spreadsheets import Results
from tilehall.club.ratings import rated_nights
from tilehall.club.records import records
from tilehall.club.seasons import find_season, seasons
from tilehall.club.sentences import describe
from tilehall.club.table import table
from tilehall.club.views.audience import the_public, the_secretary
from tilehall.club.views.exports import EXPORTS
from tilehall.errors import Refusal
from tilehall.event.history import actions as event_history
from tilehall.event.interchange import tou
from tilehall.event.interchange.views.crosstable import crosstable
from tilehall.event.players import actions as players
from tilehall.event.results import actions as results
from tilehall.event.results.slips import Slip
from tilehall.event.settings.actions import replan
from tilehall.names import ERASED
from tilehall.printing import live_site
from tilehall.printing.club import paper, site
from tilehall.store.backups import back_up, backups
from tilehall.store.club_file import ClubFile

GIVEN = ["Ann", "Bo", "Cy", "Di", "Zoë"]
SURNAMES = [f"{a}{b}{c}" for a, b, c in product(("Quib", "Zarv", "Vox"), "aeiou", ("lund", "wick"))]


class Season:
    def __init__(self, folder, seed):
        self.folder, self.chance = folder, Random(seed)
        self.file = settings.create(folder / "club.tilehall", "Tuesday Club")
        self.entries, self.ever = {}, {}  # by number and time; those lost in a restore too
        self.sources, self.erased, self.taken = [], set(), Counter()
        self.strangers = [f"{self.chance.choice(GIVEN)} {each}" for each in SURNAMES]
        self.chance.shuffle(self.strangers)
        self.dates = [date(2024, 1, 1) + timedelta(n) for n in self.chance.sample(range(900), 400)]
        self.scores = count(250)
        members.add(self.file, [self.strangers.pop() for _ in range(6)])
        live_site.start(self.file, folder / "site")

    def run(self, steps):
        """Return how often each kind of step was taken. One that is refused must change nothing."""
        kinds = [self.start_a_night, self.add_a_sheet, self.add_a_tournament, self.add_again]
        kinds += [self.play, self.correct_at_the_night, self.correct_in_the_club, self.undo] * 2
        kinds += [self.merge, self.mark_a_child, self.start_a_season, self.move_or_drop]
        kinds += [self.take_back_at_the_night, self.restore, self.erase, self.publish]
        for step in [*kinds[:3], *self.chance.choices(kinds, k=steps), self.publish]:
            with suppress(Refusal, NothingToPick):
                step()
                self.taken[step.__name__] += 1
            assert not catch_up(self.file)
            self.check()
        return self.taken

    @property
    def club(self):
        with self.file.reading() as club:
            return club

    @property
    def book(self):
        undone, standing = set(), []
        for (number, _), lines in reversed(self.entries.items()):
            if number in undone:
                continue
            if isinstance(lines, int):
                undone.add(lines)
            else:
                standing[:0] = lines
        return Book(standing)

    def note(self, lines):
        """Write the club's latest entry in the book: as its lines, or as the number it undoes."""
        at = self.club.log[-1][:2]
        self.entries[at] = self.ever[at] = lines

    def pick(self, among):
        if not (among := list(among)):
            raise NothingToPick
        return self.chance.choice(among)

    def people(self, how_many):
        known = [each for each in self.club.members.all.values() if not each.erased]
        if len(known) < how_many:
            raise NothingToPick
        return self.chance.sample(known, how_many)

    def some_names(self, how_many):
        """Members under any of their spellings, and perhaps a stranger."""
        names = [self.pick([each.name, *each.spellings]) for each in self.people(how_many)]
        if self.strangers and self.chance.random() < 0.5:
            names[0] = self.strangers.pop()
        return names

    def two_scores(self):
        first = next(self.scores)
        return first, first + self.pick([0, -60, 45, 130])

    def night_of(self, source):
        day = self.book.days[source]
        (night,) = (each for each in self.club.nights.values() if each.date == day)
        return night

    def take(self, source, as_before=()):
        book = self.book
        names = self.entrants(source) if source.file else names_in(source)
        self.note(
            [(Book.take, source, {name: book.person(name) for name in names} | dict(as_before))]
        )
        self.sources += [source] if source not in self.sources else []

    def entrants(self, source):
        with source.file.reading() as event:
            everyone = event.players.entrants.values()
            return {each.name: each.id for each in everyone if each.name != ERASED}

    def enter(self, source, names, round=None):
        game, ids = Game(tuple(names), self.two_scores()), self.entrants(source)
        seats = tuple(ids[name] for name in names)
        slip = Slip(tuple(map(str, game.scores)), best=(f"QUARTZ {game.scores[0] // 4}", ""))
        results.enter(source.file, round, seats, slip, sure=True)
        with source.file.reading() as event:
            source.games[event.log[-1].facts[-1].round, frozenset(names)] = game

    def start_a_night(self):
        day, host = self.dates.pop(), self.people(1)[0]
        options = nights.NightOptions(title=f"In honour of {host.name}", date=str(day))
        file = nights.start(self.file, self.folder / f"night {day}.tilehall", options)
        self.take(source := Source(day, file))
        with file.reading() as event:
            self.check_public(event.names.labels(event.players.entrants), event.title)
        self.play(source)

    def a_night(self):
        return self.pick(each for each in self.book.days if is_a_night(each))

    def play(self, source=None):
        source = source or self.a_night()
        if self.strangers and self.chance.random() < 0.3:
            players.add(source.file, [self.strangers.pop()])
        book = self.book
        one_each = {book.person(book.taken_as[source].get(n, n)): n for n in self.entrants(source)}
        for _ in range(3 if len(one_each) > 1 else 0):
            self.enter(source, self.chance.sample(sorted(one_each.values()), 2))

    def correct_at_the_night(self):
        source = self.pick(each for each in self.book.days if each.file)
        whole = (each for each in source.games.items() if not self.erased & {*each[1].names})
        (round, _), game = self.pick(whole)
        self.enter(source, game.names, round)

    def take_back_at_the_night(self):
        """Enter some games by mistake, and undo or restore them once the club has counted them."""
        source = self.a_night()
        before, backup = dict(source.games), back_up(source.file, "before the mistake")
        self.play(source)
        catch_up(self.file)
        self.check()
        if self.chance.random() < 0.5:
            event_history.restore(source.file, backup)
            source.games = before
        elif source.games != before:
            event_history.undo(source.file)
            source.games.popitem()

    def add_a_sheet(self):
        source, names = Source(self.dates.pop()), self.some_names(4)
        for number in range(3):
            source.games[number] = Game(tuple(self.chance.sample(names, 2)), self.two_scores())
        adding.add(self.file, [arrival(source)])
        self.take(source)

    def add_a_tournament(self):
        when = self.dates.pop()
        day = Day(self.folder / f"open {when}.tilehall", self.some_names(5), format="club")
        replan(day.file, date=str(when))
        source = Source(when, day.file)
        for round in (1, 2):
            day.pair()
            for game in day.event.rounds.missing:
                self.enter(source, day.event.names.labels(game.players), round)
        adding.add(self.file, [arrival(source)])
        self.take(source)

    def add_again(self):
        """What the club has must count once, and what it has lost must come back."""
        book = self.book
        source = self.pick(each for each in self.sources if not self.erased & names_in(each))
        before = book.taken_as.get(source, {})
        same = all(book.person(a) == book.person(b) for a, b in before.items())
        if source not in book.days:
            merged = len(set(map(book.person, names_in(source)))) < len(names_in(source))
            met = any(len(set(map(book.person, each.names))) == 1 for each in source.games.values())
            # Two who are now one are asked about if they met, or if the club never had their games.
            if merged and (met or not (before and same)):
                raise NothingToPick
            if adding.add(self.file, [arrival(source)])[0].entry:
                kept = before.keys() - (set() if merged else names_in(source))
                self.take(source, {name: before[name] for name in kept if same and source.file})
        elif same:
            again = [arrival(source)]
            if source.file and not is_a_night(source):
                with source.file.reading() as event:
                    report = {"open.tou": tou.write(crosstable(event))}
                again.append(arrivals.other_event("open.tou", report))
            adding.add(self.file, again)

    def correct_in_the_club(self):
        book = self.book
        source = self.pick(book.days)
        number, game = self.pick(book.games(source))
        night = self.night_of(source)
        ((key, ids, held, *_),) = (e for e in night.games if {*e.scores} == {*game.scores})
        if scores := self.pick([self.two_scores(), self.two_scores(), None]):
            first = self.club.members.get(ids[0]).name
            same_way = held == game.scores if held[0] != held[1] else first == game.names[0]
            if held[0] == held[1] and first == ERASED:
                same_way = game.names[0] in self.erased
            games.correct_game(self.file, night.id, key, scores if same_way else scores[::-1])
        else:
            games.remove_game(self.file, night.id, key)
        self.note([(Book.correct, source, number, source.games[number], scores)])

    def move_or_drop(self):
        source = self.pick(self.book.days)
        if self.chance.random() < 0.5:
            games.move_night(self.file, self.night_of(source).id, day := self.dates.pop())
            self.note([(Book.move, source, day)])
        else:
            games.remove_night(self.file, self.night_of(source).id)
            self.note([(Book.drop, source)])

    def merge(self):
        one, other = self.people(2)
        line = Book.merge, one.name, other.name
        members.merge(self.file, one.id, other.id)
        self.note([line])

    def mark_a_child(self):
        (who,) = self.people(1)
        if members.set_status(self.file, who.id, child=True).entry:
            self.note([(Book.mark_a_child, who.name)])

    def start_a_season(self):
        day = self.dates.pop().replace(day=1)
        if day not in self.book.season_starts:
            settings.set_season(self.file, day, f"From {day}")
            self.note([(Book.start_a_season, day)])

    def undo(self):
        number, _ = self.pick(list(self.entries)[-6:])
        history.undo(self.file, number)
        self.note(number)

    def restore(self):
        """From a recent backup, and sometimes because the file is damaged."""
        backup, held = self.pick(backups(self.file)[:3]), self.book.days
        if damaged := self.chance.random() < 0.3:
            self.file.path.write_bytes(self.file.path.read_bytes()[:5000])
        history.restore(self.file, backup.path)
        self.entries = {at: self.ever[at] for e in self.club.log if (at := e[:2]) in self.ever}
        for source in held if damaged else ():  # as the secretary is told to
            if source.file and source not in self.book.days:
                adding.add(self.file, [arrival(source)])
                self.take(source)

    def erase(self):
        who = self.people(5)[0]
        names = {who.name, *who.spellings}
        events = [each for each in self.sources if each.file]
        staying = [self.entrants(each).keys() - names for each in events]
        erase(self.file, who.id, sure=True)
        self.erased |= names
        assert [self.entrants(each).keys() for each in events] == staying
        live_site.refresh(self.file)
        for path in filter(lambda each: each.is_file(), self.folder.rglob("*")):
            assert not surnames_in(path.read_bytes().decode("latin-1"), names), path

    def publish(self):
        """The site is as if written afresh, nothing public names a child, and exports add up."""
        live_site.refresh(self.file)
        with ClubFile(self.file.path).reading() as club:
            pages, everything = site.pages(club), find_season(club, "all", date.max)
        written = (self.folder / "site").glob("*.html")
        assert {each.name: each.read_text("utf-8") for each in written} == pages
        shown = {kind: each.write(the_public(club), everything) for kind, each in EXPORTS.items()}
        with ZipFile(BytesIO(shown.pop("xlsx"))) as sheets:
            texts = [
                each.decode() for each in (*shown.values(), *map(sheets.read, sheets.namelist()))
            ]
        self.check_public(pages, texts, paper.fill(club, "season", "all", ""))
        for source in filter(is_a_night, self.book.days):
            with source.file.reading() as event:
                self.check_public(event.names.labels(event.players.entrants))
        assert all(describe(club, entry) for entry in club.log)
        assert worked_out(club) == worked_out(self.club)

        sheet = Results(EXPORTS["games"].write(the_secretary(club), everything)).read(None, None)
        (copy := self.folder / "copy.tilehall").unlink(missing_ok=True)
        adding.add(fresh := settings.create(copy, "Copy"), [arrivals.results("games.csv", sheet)])
        with fresh.reading() as other:
            assert totals(other, find_season(other, "all", date.max)) == totals(club, everything)
        copy.unlink()

    def check_public(self, *shown):
        book = self.book
        children = set(map(book.person, book.children))
        names = [name for name in (*children, *book.into) if book.person(name) in children]
        assert not surnames_in(str(shown), {*names, *self.erased})

    def check(self):
        club = self.club
        found = [totals(club, season) for season in seasons(club) if season.nights]
        assert found == self.book.tables(self.erased)


class NothingToPick(Exception):
    pass


def is_a_night(source):
    return bool(source.file) and source.file.path.name.startswith("night")


def names_in(source):
    return {name for game in source.games.values() for name in game.names}


def surnames_in(text, names):
    return [name for name in names if re.search(name.split()[1], text, re.IGNORECASE)]


def arrival(source):
    if source.file:
        return arrivals.our_event(source.file.path)
    rows = (f"{source.day},{a},{x},{b},{y}\n" for (a, b), (x, y) in source.games.values())
    sheet = Results(f"Date,Player,Score,Opponent,Opponent score\n{''.join(rows)}")
    return arrivals.results("sheet.csv", sheet.read(None, None))


def totals(club, season):
    return add_up((club.members.all[row.member].name, row.totals) for row in table(club, season))


def worked_out(club):
    """What a club caches from night to night."""
    rated = rated_nights(club)
    held = {name: [each.value for each in best] for name, best in records(rated).items()}
    return held, [(each.night.id, each.before, each.after) for each in rated]
