"""Starting the desk, or finding the one that is already running."""

import errno
import secrets
import socket
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

from filelock import FileLock, Timeout

from tilehall.errors import Refusal
from tilehall.play.warm_up import start_warming_up
from tilehall.store.event_catalog import EventCatalog
from tilehall.store.folders import state_folder
from tilehall.web.server.hall_network import HallNetwork
from tilehall.web.server.hall_switch import LOOPBACK, HallSwitch, listen

FIRST_PORT = 8453
_PORTS_TO_TRY = 100
_MOST_CONNECTIONS = 10_240


def launch(event: Path | None, port: int | None, browser: bool, open_hall: bool) -> None:
    catalog = EventCatalog()
    page = catalog.open(event) if event else "/"
    slug = page.partition("/events/")[2]
    with FileLock(state_folder() / "launch.lock"):  # two launches at once make one desk
        key = _director_key()
        port, listener = _find_port(port)
        port_lock = _port_lock(port)
        hall = HallSwitch(port)
        if listener:
            port_lock.acquire()
            hall.forget_another_day()
        if open_hall:
            hall.want(True, slug)
        if listener and hall.wanted:  # now, before the browser is queueing on the old socket
            listener.close()
            listener = hall.listen()

    link = f"http://{LOOPBACK}:{port}{page}?key={key}"
    print(f"The desk is {'open' if listener else 'already open'} at {link}", flush=True)
    if hall.wanted:
        print(f"Players join at {hall.origin or 'this laptop only'}", flush=True)
    if browser:
        # The port is already listening, so the browser can start while the server loads.
        Thread(target=webbrowser.open, args=(link,), daemon=bool(listener)).start()
    if listener:
        print("Keep this window open. To stop, press Quit on the desk.", file=sys.stderr)
        from tilehall.web.server.app import serve

        _allow_many_connections()
        if browser:  # somebody is at this laptop, and may start a game
            start_warming_up()
        with suppress(KeyboardInterrupt):
            serve(listener, catalog, key, hall)
        port_lock.release()


def _allow_many_connections() -> None:
    """Raise the limit on open files: each page holds one, and a Mac starts with 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = (
            _MOST_CONNECTIONS if most == resource.RLIM_INFINITY else min(most, _MOST_CONNECTIONS)
        )
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _director_key() -> str:
    """Return the director's key. It is kept, so that an open page carries on after a restart."""
    path = state_folder() / "key"
    if not path.exists() or not path.stat().st_size:
        path.touch(mode=0o600)
        path.write_text(secrets.token_hex(16), encoding="ascii")
    return path.read_text(encoding="ascii")


def hall_network() -> HallNetwork:
    """Return the network of the running desk, or else of one started in the usual way."""
    return HallNetwork(_running_desk() or FIRST_PORT)


def _running_desk() -> int | None:
    ports = (int(lock.stem.removeprefix("desk-")) for lock in state_folder().glob("desk-*.lock"))
    return next(filter(_has_desk, sorted(ports)), None)


def _port_lock(port: int) -> FileLock:
    """Return the lock that a desk holds on its port. The system frees it if the desk dies."""
    return FileLock(state_folder() / f"desk-{port}.lock", timeout=0)


def _has_desk(port: int) -> bool:
    try:
        with _port_lock(port):
            return False
    except Timeout:
        return True


def _find_port(wanted: int | None) -> tuple[int, socket.socket | None]:
    """Return a port, and a socket listening on it unless a desk is there already."""
    if wanted is None and (running := _running_desk()):
        return running, None
    first = FIRST_PORT if wanted is None else wanted
    for port in range(first, min(first + _PORTS_TO_TRY, 65536)):
        if _has_desk(port):
            return port, None
        if listener := _listen(port):
            return listener.getsockname()[1], listener
    raise Refusal(f"No port from {first} on is free: choose another with --port.")


def _listen(port: int) -> socket.socket | None:
    try:
        return listen(LOOPBACK, port)
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise
        return None
