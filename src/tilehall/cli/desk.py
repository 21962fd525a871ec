"""Commands that open the desk."""

from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

commands = Typer()

Port = Annotated[
    int | None, Option(min=0, max=65535, help="The first port to try. A busy one is stepped past.")
]
OpenHall = Annotated[bool, Option("--hall", help="Let players' devices on the network join.")]
NoBrowser = Annotated[bool, Option("--no-browser", help="Only print the director's link.")]


@commands.command(epilog="Example: tilehall serve spring.tilehall --port 9000")
def serve(
    path: Annotated[
        Path | None, Argument(metavar="[EVENT]", help="An event or club to open.")
    ] = None,
    port: Port = None,
    no_browser: NoBrowser = False,
    hall: OpenHall = False,
) -> None:
    """Open the desk in the browser, or reopen it if it is running."""
    # No other command should wait for the server's imports.
    from tilehall.web.server.launch import launch

    launch(path, port, browser=not no_browser, open_hall=hall)


@commands.command(epilog="Example: tilehall demo")
def demo(
    port: Port = None,
    no_browser: NoBrowser = False,
    hall: OpenHall = False,
    club: Annotated[bool, Option("--club", help="Open the sample club instead.")] = False,
) -> None:
    """Open the desk on a sample event under way. The start page also gains a sample club."""
    from tilehall.club.actions.demo import demo_club
    from tilehall.event.start.actions import demo
    from tilehall.store.event_catalog import EventCatalog

    catalog = EventCatalog()
    catalog.add(sample := demo_club(catalog.folder, date.today()))
    serve(sample if club else demo(catalog.folder).path, port, no_browser, hall)
