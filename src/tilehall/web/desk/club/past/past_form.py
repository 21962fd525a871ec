"""The form of the preview of a club's past games. It carries the files, or an event's path."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from tilehall.club.actions import arrivals
from tilehall.club.actions.adding import Wishes
from tilehall.club.actions.arrivals import Arrival
from tilehall.club.past.dates import ORDERS, read_date
from tilehall.club.past.spreadsheets import Results
from tilehall.errors import Refusal
from tilehall.event.interchange.reading import is_an_event, is_tsh_file
from tilehall.store.browse import typed_path
from tilehall.web.desk.sheets.sheet_form import SheetForm


class PastForm(SheetForm):
    files: Sequence[str] = ()  # whose contents are the source, end to end
    sizes: Sequence[int] = ()
    path: str = ""
    date: str = ""
    dates: str = ""  # the order of the day and the month
    names: Sequence[str] = ()
    members: Sequence[str] = ()  # the answer for each name, if any
    guests: bool = False
    children: bool = False
    separate: bool = False

    @property
    def answers(self) -> dict[str, str]:
        given = zip(self.names, self.members, strict=False)
        return {name: member.strip() for name, member in given if member.strip()}

    def sheet(self) -> Results | None:
        """Lay out the file if it is a spreadsheet."""
        if len(self.files) != 1 or is_an_event(self.files[0], self.data()):
            return None
        return Results(self.data(), self.choices())

    def arrivals(self, sheet: Results | None) -> list[Arrival]:
        day = read_date(self.date) if self.date.strip() else None
        if sheet:
            order = next((each for each in ORDERS if each == self.dates), None)
            if not list(sheet.read(day, order)):
                raise Refusal("No row of this sheet is read as a game.")
            return [arrivals.results(self.files[0], sheet)]
        if self.path:
            return [arrivals.our_event(typed_path(self.path), day)]
        data, spans = self.data(), pairwise([0, *accumulate(self.sizes)])
        files = {name: data[a:b] for name, (a, b) in zip(self.files, spans, strict=False)}
        if len(files) < 2 or all(map(is_tsh_file, files)):
            return [arrivals.other_event(", ".join(files), files, day)]
        for name, each in files.items():
            if is_tsh_file(name) or not is_an_event(name, each):
                raise Refusal(f"Add {name} apart from the other kinds of file.")
        return [arrivals.other_event(name, {name: each}) for name, each in files.items()]

    def wishes(self, read: list[Arrival]) -> Wishes:
        """Leave out the answers about names that went with a tick or a menu."""
        present = {label for each in read for label in each.source.labels.values()}
        answers = {name: member for name, member in self.answers.items() if name in present}
        return Wishes(answers, self.guests, self.children, self.separate)
