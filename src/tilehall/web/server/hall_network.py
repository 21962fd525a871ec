"""The address that phones are given, whether it has changed, and whether any has got through."""

import os
import sys
import time
from contextlib import suppress
from threading import RLock

from pydantic import BaseModel, ValidationError

from tilehall.errors import Refusal
from tilehall.store.folders import state_folder
from tilehall.web.server import adapters
from tilehall.web.server.adapters import Address

_PATIENCE = 90  # seconds with no phone, before the desk says what to try
_REMEMBERED_FOR = 5 * 24 * 60 * 60  # cards may be printed days ahead, but last week is over


class _Memory(BaseModel):
    """What outlasts a restart, and is shared with the `print` command."""

    chosen: Address | None = None
    given_out: list[str] = []  # the addresses that have been shown to the hall or printed


class HallNetwork:
    """The network as it was at the last `look`."""

    system = sys.platform  # whose firewall to explain

    def __init__(self, port: int) -> None:
        self.port = port
        self.addresses: list[Address] = []  # the likeliest first
        self.address: Address | None = None  # the one in the QR codes
        self._visitors_at: dict[str, set[str]] = {}  # the devices seen at each of the addresses
        self._waiting_since = time.monotonic()
        self._path = state_folder() / f"network-{port}.json"
        self._lock = RLock()
        self._memory = _Memory()
        self.look()

    @property
    def origin(self) -> str:
        """The address to put in a QR code. It is empty with no network."""
        address = self.address
        return self.origin_of(address.ip) if address else ""

    def origin_of(self, ip: str) -> str:
        return f"http://{ip}:{self.port}"

    @property
    def chosen(self) -> bool:
        """Whether the address in use is the director's choice."""
        return self._choice() is not None

    @property
    def former(self) -> list[str]:
        """The other addresses that phones were given, until the director has taken note."""
        return [ip for ip in self._memory.given_out if self.origin_of(ip) != self.origin]

    @property
    def visitors(self) -> set[str]:
        """The devices that have got through at the address in use."""
        address = self.address
        return self._visitors_at.get(address.ip, set()) if address else set()

    @property
    def reached(self) -> list[str]:
        """The addresses at which some device has got through."""
        return [ip for ip, visitors in self._visitors_at.items() if visitors]

    @property
    def overdue(self) -> bool:
        """Whether the hall has been open at this address for a while, and no phone has come."""
        return not self.visitors and time.monotonic() - self._waiting_since > _PATIENCE

    @property
    def version(self) -> object:
        """A value that changes with anything that the desk shows of the network."""
        visitors = len(self.visitors), self.reached
        return self.addresses, self.origin, self.chosen, self.former, visitors, self.overdue

    def look(self, hall_open: bool = False) -> None:
        """Read the adapters again, and move to another address if that is called for."""
        with self._lock:
            with suppress(OSError):  # as a laptop wakes; the next look will tell
                self.addresses = adapters.ranked(adapters.find_addresses())
            self._visitors_at = {
                each.ip: self._visitors_at.get(each.ip, set()) for each in self.addresses
            }
            self._recall()
            self._settle()
            if hall_open:
                self.note_given_out()
            else:
                self._waiting_since = time.monotonic()

    def choose(self, ip: str) -> None:
        """Use this address, or with none go back to using the likeliest."""
        with self._lock:
            chosen = next((each for each in self.addresses if each.ip == ip), None)
            if ip and not chosen:
                raise Refusal("This laptop does not have that address now: choose another.", "ip")
            self._memory.chosen = chosen
            self._remember()
            self._settle()

    def note_given_out(self) -> None:
        """Remember that the present address is on a screen in the hall, or on paper."""
        with self._lock:
            if self.address and self.address.ip not in self._memory.given_out:
                self._memory.given_out.append(self.address.ip)
                with suppress(OSError):  # a full disk must not stop the server, or a print
                    self._remember()

    def forget_former(self) -> None:
        with self._lock:
            self._memory.given_out = [self.address.ip] if self.address else []
            self._remember()

    def note_visitor(self, ip: str, at: str) -> None:
        """Count a device at the address that it asked for."""
        visitors_at = self._visitors_at
        # The laptop's own browser passes no firewall, and so proves nothing.
        if at in visitors_at and ip not in visitors_at:
            visitors_at[at].add(ip)

    def _choice(self) -> Address | None:
        """Find the chosen address, or else whichever one its adapter has been given since."""
        if not (chosen := self._memory.chosen):
            return None
        on_adapter = [each for each in self.addresses if each.adapter == chosen.adapter]
        return chosen if chosen in on_adapter else next(iter(on_adapter), None)

    def _settle(self) -> None:
        before = self.origin
        self.address = self._choice() or next(iter(self.addresses), None)
        if self.origin != before:
            self._waiting_since = time.monotonic()

    def _recall(self) -> None:
        with suppress(OSError, ValidationError):
            if time.time() - self._path.stat().st_mtime < _REMEMBERED_FOR:
                self._memory = _Memory.model_validate_json(self._path.read_bytes())

    def _remember(self) -> None:
        draft = self._path.with_suffix(f".{os.getpid()}")
        draft.write_text(self._memory.model_dump_json(), encoding="utf-8")
        draft.replace(self._path)
