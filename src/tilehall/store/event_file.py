"""An event's file."""

from tilehall.event.event import Event
from tilehall.store.codec import KINDS
from tilehall.store.log_file import LogFile


class EventFile(LogFile[Event]):
    holds, noun, kinds, first_kind = Event, "event", KINDS, "Plan"
    if_the_other_kind = "is a club, and not an event: choose one of its nights instead."
