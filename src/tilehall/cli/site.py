"""The command that keeps a website up to date in a folder."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer

from tilehall.cli.terminal import EventPath
from tilehall.errors import Refusal
from tilehall.store.event_file import EventFile
from tilehall.store.log_file import LogFile

commands = Typer()


SiteFolderPath = Annotated[
    Path | None, Argument(metavar="[FOLDER]", help="By default, the one already chosen.")
]
StopSite = Annotated[bool, Option("--stop", help="Leave the pages as they are.")]


@commands.command(epilog="Example: tilehall site spring.tilehall www/spring")
def site(path: EventPath, folder: SiteFolderPath = None, stop: StopSite = False) -> None:
    """Write the results as pages for a website, now and again after every change."""
    keep_site(EventFile(path), folder, stop)


def keep_site(file: LogFile[Any], folder: Path | None, stop: bool) -> None:
    from tilehall.printing import live_site  # no other command should wait for its templates

    with file.reading():
        if stop and folder:
            raise Refusal("Give a folder, or --stop, but not both.")
    if stop:
        print(live_site.stop(file))
        return
    if not (kept := live_site.start(file, folder) if folder else live_site.folder_of(file)):
        noun = file.holds.__name__.lower()
        raise Refusal(f"On this laptop the {noun} has no site: give a folder for it.")
    live_site.refresh(file)
    print(f"The site is in {kept.path}, and is written again after every change.")
