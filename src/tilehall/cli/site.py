"""The command that keeps a website up to date in a folder."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.cli.terminal import EventPath
from tilehall.errors import Refusal
from tilehall.store.event_file import EventFile

commands = Typer()


@commands.command(epilog="Example: tilehall site spring.tilehall www/spring")
def site(
    path: EventPath,
    folder: Annotated[
        Path | None, Argument(metavar="[FOLDER]", help="By default, the one already chosen.")
    ] = None,
    stop: Annotated[bool, Option("--stop", help="Leave the pages as they are.")] = False,
) -> None:
    """Write the results as pages for a website, now and again after every change."""
    from tilehall.printing import live_site  # no other command should wait for its templates

    file = EventFile(path)
    with file.reading():
        if stop and folder:
            raise Refusal("Give a folder, or --stop, but not both.")
    if stop:
        print(live_site.stop(file))
        return
    if not (kept := live_site.start(file, folder) if folder else live_site.folder_of(file)):
        raise Refusal("On this laptop the event has no site: give a folder for it.")
    live_site.refresh(file)
    print(f"The site is in {kept.path}, and is written again after every change.")
