"""The rules in force, in words for the players. Each line must make sense on its own."""

from tilehall.event.event import Event
from tilehall.event.groups.views import how_groups_play
from tilehall.event.pairing.step_words import breaks_in_words, steps_in_words
from tilehall.event.pairing.views.plan import for_players
from tilehall.event.players.entrants import full_division
from tilehall.event.playoffs.sentences import rules as playoff_rules
from tilehall.event.prizes.views import advertised
from tilehall.event.settings.words import how_judged
from tilehall.event.standings import table_sizes
from tilehall.prose import count, listing
from tilehall.rules.options import Rules
from tilehall.rules.tiles import BLANK, ENGLISH, TileSet


def rule_sheet(event: Event) -> dict[str, list[str]]:
    plan, rules = event.plan, event.rules
    sections = {
        "The day" if plan.pace.has_rounds else "The night": [
            _rounds(event),
            *playoff_rules(event),
            *plan.ranked_by.rules(plan),
            *how_groups_play(event),
            *_prizes(event),
        ],
        "Tables of three or four": _larger_tables(event),
        **(for_players(event) if plan.ranked_by.pairs_by_standing and plan.pace.has_rounds else {}),
        "Before you start": [
            f"Check that there are {_bag_sizes(event)}, with none that can be told by touch.",
            "The pairings say who starts."
            if plan.assign_starts
            else "To see who starts, each player draws a tile and puts it back. "
            f"A blank wins, or else the letter nearest to {_first_letter(event)}.",
            "Both players shuffle the bag. The player who starts draws first.",
        ],
        **_tile_sets(event),
        "Playing": _playing(rules),
        "Challenges": _challenges(event),
        "The clock": _clock(rules),
        "The end": _end(event),
        "Conduct": [
            "Cheating, resigning and abusive or disruptive behaviour are grounds for ejection.",
            "The director rules on conduct, and may give a warning, a penalty or a forfeit.",
        ],
    }
    return {title: lines for title, lines in sections.items() if lines}


def _rounds(event: Event) -> str:
    plan = event.plan
    if not plan.pace.has_rounds:
        return (
            "Come and go as you like. Whoever is free is seated with somebody near in strength, "
            "whom they have not met tonight if that can be done. Two may also choose each other."
        )
    length = f"The event has {count(plan.rounds, 'round')}."
    if not plan.ranked_by.pairs_by_standing:
        return f"{length} Pairing is {steps_in_words(plan.steps)}."
    return f"{length} {breaks_in_words(plan.breaks)}" if plan.breaks else length


def _larger_tables(event: Event) -> list[str]:
    if not (event.plan.boards or event.rounds.has_larger_tables):
        return []
    kinds = {prize.kind for prize in event.plan.prizes}
    return [
        "Where boards are short or the number is odd, three or four share a board, and the draw "
        "gives the larger tables out in turn. Play passes to the left.",
        table_sizes.RULE,
        *([table_sizes.HIGH_GAME_RULE] if kinds & {"high game", "high loss"} else []),
        *(
            ["Bingos are multiplied in the same way as total points."]
            if "most bingos" in kinds
            else []
        ),
        "What this sheet says of your opponent holds for everyone else at your table. Whoever "
        "goes out gains from all the other racks, and a resignation ends the game for all.",
    ]


def _prizes(event: Event) -> list[str]:
    plan = event.plan
    if not plan.prizes:
        return []
    sentences = [
        "The prize is" if len(plan.prizes) == 1 else "The prizes are",
        f"{advertised(event)}.",
    ]
    sentences.append(
        "A tie is settled by lot." if plan.draw_ties else "Those who tie share the prize."
    )
    if plan.one_prize_each:
        sentences.append("Nobody wins more than one prize.")
    return [" ".join(sentences)]


def _bag_sizes(event: Event) -> str:
    sets = event.tile_sets
    if len({len(each.full_bag) for each in sets}) == 1:
        return f"{len(sets[0].full_bag)} legible tiles"
    sizes = (f"{len(each.full_bag)} {each.title}" for each in sets)
    return f"{listing(sizes, 'or', most=len(sets))} tiles, all legible"


def _first_letter(event: Event) -> str:
    first, *others = {each.tiles[0].face for each in event.tile_sets}
    return "the start of the alphabet" if others else first


def _tile_sets(event: Event) -> dict[str, list[str]]:
    """Describe each set but the English one, under a heading of its own."""
    sections = {}
    for tiles in event.tile_sets:
        if tiles != ENGLISH:
            users = (each for each in event.players.divisions if event.tile_set_for(each) == tiles)
            where = listing(full_division(event.names.public(each)) for each in users)
            heading = f"The {tiles.title} tiles{f', for {where}' if event.tile_sets[1:] else ''}"
            sections[heading] = _tile_set(tiles)
    return sections


def _tile_set(tiles: TileSet) -> list[str]:
    letters = [tile for tile in tiles.tiles if tile.face != BLANK]
    values = ", ".join(f"{tile.face}\u00a0{tile.value}" for tile in letters if tile.copies)
    lines = [f"In the order of the alphabet, the tiles and their points are: {values}."]
    if several := [tile.face for tile in letters if len(tile.face) > 1]:
        faces = listing(several, "or", most=len(several))
        lines.append(f"It takes one tile, or one blank, to play {faces}. Two tiles never make one.")
    if absent := [tile.face for tile in letters if not tile.copies]:
        lines.append(f"Only a blank can be played as {listing(absent, 'or', most=len(absent))}.")
    if played := [f"{letter}\u00a0as\u00a0{to}" for letter, to in tiles.folds if to.isalpha()]:
        lines.append(f"Play {listing(played, most=len(played))}.")
    return lines


def _playing(rules: Rules) -> list[str]:
    least = rules.bag_to_exchange
    bag = f"at least {count(least, 'tile')}" if least > 1 else "as many tiles as you put back"
    return [
        "Draw tiles singly and face down, from a bag held high, with your eyes turned aside. "
        "Keep them in view. Count the bag only on your own turn.",
        "Play in one row or column, with no gap. The first word covers the centre; "
        "later ones touch a tile on the board.",
        "Score every word that you make. Premiums count only under new tiles. "
        "Using all seven tiles adds 50.",
        "Name a blank when you play it. It keeps that letter, and scores 0.",
        f"Instead of playing you may pass, or exchange tiles while the bag holds {bag}.",
        "Announce your score. Both players write down both scores.",
        "If you draw too many tiles, your opponent turns up two more than the excess, "
        "and puts the excess back in the bag.",
    ]


def _challenges(event: Event) -> list[str]:
    rules, points = event.rules, count(event.rules.challenge_points, "point")
    when = "before your next turn starts"
    if rules.window:
        when = f"within {count(rules.window, 'second')}, or say “hold” to think on your own time"
    wrong = {
        "lose turn": "the challenger loses a turn",
        "nothing": "the play stands, at no cost to the challenger",
        "points a word": f"whoever played them gains {points} for each",
        "points a play": f"whoever played them gains {points}",
    }[rules.failed_challenge]
    judged = "Words are judged only on a challenge."
    if rules.refuse_false_words:
        judged = "A screen refuses a false word. At a board, words are judged only on a challenge."
    lines = [
        f"{judged} Challenge a play {when}.",
        "Name the words that you challenge."
        if rules.name_words
        else "A challenge covers every word that the play made.",
        *how_judged(event, most=200),
    ]
    by_the_book = (name for name, each in event.dictionaries.items() if each.source == "book")
    if ENGLISH in map(event.tile_set_for, by_the_book):
        word = "an English word" if event.tile_sets[1:] else "a word"
        lines.append(
            f"If {word} of nine letters or more is too long for that dictionary, "
            "Tilehall's open word list judges it."
        )
    lines.append(
        f"If any challenged word is bad, the play comes off and scores 0. If all are good, {wrong}."
    )
    return lines


def _clock(rules: Rules) -> list[str]:
    if not rules.clock:
        return []
    minutes, seconds = divmod(rules.overtime_limit, 60)
    limit = f"more than {count(minutes, 'minute')}" if seconds else count(minutes, "minute")
    penalty = count(rules.overtime_points, "point")
    return [
        f"Each player has {count(rules.clock // 60, 'minute')}. A challenge stops the clock.",
        f"Each minute over that time, or part of one, costs {penalty}. "
        f"A player who goes {limit} over loses the game.",
    ]


def _end(event: Event) -> list[str]:
    rules = event.rules
    ends = ["when a player goes out by using their last tile with the bag empty"]
    if rules.scoreless_turns:
        turns = count(rules.scoreless_turns, "scoreless turn")
        exchanges = "counting" if rules.exchange_is_scoreless else "not counting"
        ends.append(f"when each player has had {turns} in a row ({exchanges} exchanges)")
    if rules.end_by_agreement:
        ends.append("when both agree that no play is left")
    lines = [f"The game ends {listing(ends, 'or')}."]
    if rules.time_limit:
        minutes = count(event.plan.minutes, "minute")
        lines.append(f"Time is called after {minutes}. Finish the turn under way.")
    going_out = {
        "transfer": "gains the value of the opponent's tiles, and the opponent loses as much",
        "double": "gains twice the value of the opponent's tiles",
    }[rules.going_out]
    lines.append(
        f"A player who goes out {going_out}. "
        "If nobody goes out, each player loses the value of their own tiles."
    )
    if rules.tie_break:
        lines.append("A tied game goes to whoever led before the leftover tiles were counted.")
    lines.append(
        "A result counts once an official has accepted it."
        if event.plan.accept_slips
        else "Both sides confirm the result, on a slip or on their phones."
    )
    return lines
