"""Finding the table that a director means."""

from tilehall.errors import Refusal
from tilehall.event.base_fact import Seats
from tilehall.event.event import Event
from tilehall.event.players.lookup import NUMBER, exact_matches, names_of, only_match
from tilehall.event.rounds.round import Round
from tilehall.names import starts, tidy_name, words
from tilehall.prose import listing


def find_table(event: Event, round: Round | None, text: str) -> tuple[int, Seats]:
    """Find a table by its number or the start of a name, in a round or among a night's games.

    Return its round and its players. The one named comes first.
    """
    try:
        return _find_table(event, round, tidy_name(text))
    except Refusal as refusal:
        raise Refusal(str(refusal), "table") from refusal


def _find_table(event: Event, round: Round | None, text: str) -> tuple[int, Seats]:
    if not text:
        raise Refusal("Type a table's number or a player's name.")
    if number := NUMBER.fullmatch(text.lower().removeprefix("table").strip()):
        tables = round.tables if round else event.night.under_way
        if game := next((each for each in tables if each.table == int(number[1])), None):
            return game.round, game.players
        if round and not round.seating:
            raise Refusal(f"Round {round.number} has no table {number[1]}.")
        raise Refusal(f"Table {number[1]} has no game under way.")

    typed, everyone = words(text), event.players.entrants.values()
    found = exact_matches(event, text) or [
        each for each in everyone if typed and any(starts(name, typed) for name in names_of(each))
    ]
    player = only_match(event, text, found)
    games = round.games_of(player) if round else event.night.playing(player)
    if not games:
        when = f"in round {round.number}" if round and not round.seating else "under way"
        raise Refusal(f"{event.names.label(player)} has no game {when}.")
    games = [game for game in games if not game.outcomes] or games
    if len(games) > 1:
        either = listing((game.table for game in games), "or")
        raise Refusal(f"{event.names.label(player)} has two games: type the table, {either}.")
    return games[0].round, games[0].starting_with(player)
