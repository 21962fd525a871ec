"""Chances and prizes in words."""


def percent(chance: float) -> str:
    """Write a chance to the nearest per cent. A simulation can never show that one is 0 or 100."""
    if chance < 0.005:
        return "<1%"
    return ">99%" if chance >= 0.995 else f"{chance:.0%}"


def prize_in_words(place: int, prize_class: str = "", playoff: bool = False) -> str:
    """Name a place or any better one, as "first place" or "a place in the top 3 of class B"."""
    if playoff:
        return "a place in the playoff"
    if place == 1:
        return f"first place in class {prize_class}" if prize_class else "first place"
    return f"a place in the top {place}{f' of class {prize_class}' if prize_class else ''}"
