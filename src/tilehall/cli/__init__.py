"""The `tilehall` command. It only translates: each subject's actions and views do the work."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

import typer

from tilehall.cli.terminal import note
from tilehall.errors import Refusal
from tilehall.store.club_file import ClubFile
from tilehall.store.club_link import club_for
from tilehall.store.database import Damaged
from tilehall.store.event_file import EventFile
from tilehall.store.log_file import changed_files
from tilehall.store.site_choices import site_choice

_OPTIONS_THAT_HELP = (
    "early",
    "round",
    "overwrite",
    "address",
    "yes",
    "division",
    "top",
    "date",
    "game",
)

# Each module's commands. Importing only the one that is asked for makes a command start sooner.
COMMANDS = {
    "desk": ("serve", "demo"),
    "events": ("new",),
    "settings": ("set", "words"),
    "plan": ("plan",),
    "history": ("history", "undo", "restore"),
    "roster": ("add",),
    "players": (
        "players",
        "edit",
        "split",
        "return",
        "missed",
        "rename",
        "remove",
        "withdraw",
        "erase",
    ),
    "groups": ("groups",),
    "pairing": ("pair", "pairings", "swap", "starts", "make-up", "join"),
    "night": ("here", "gone", "call-off"),
    "byes": ("byes",),
    "tables": ("tables",),
    "playoffs": ("playoff",),
    "results": ("result",),
    "rulings": ("forfeit", "warn", "penalty", "eject"),
    "standings": ("standings", "card"),
    "chances": ("chances",),
    "prizes": ("prizes", "award"),
    "club": ("club",),
    "printing": ("print",),
    "site": ("site",),
    "interchange": ("import", "export"),
    "records": ("check",),
    "judge": ("judge",),
    "positions": ("moves", "solve"),
    "review": ("review",),
    "selfplay": ("selfplay", "train"),
}


def application(command: str | None = None) -> typer.Typer:
    """Build the program with this command's module, or with all of them if none has it."""
    app = typer.Typer(
        help="Run a Scrabble tournament from one laptop. With no command, opens the desk.",
        epilog="Example: tilehall new spring.tilehall --format library",
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(_open_the_desk)
    needed = [module for module, names in COMMANDS.items() if command in names]
    for module in needed or COMMANDS:
        app.add_typer(import_module(f"{__name__}.{module}").commands)
    return app


def _open_the_desk(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        import_module(f"{__name__}.desk").serve()


@contextmanager
def _keeping_sites_current() -> Iterator[None]:
    """Bring what a command changes to its club and its site. That cannot fail the command."""
    with changed_files() as changed:
        try:
            yield
        finally:
            for file in list(changed.values()):
                with suppress(Refusal):  # the club looks for itself whenever it is opened
                    club = club_for(file) if isinstance(file, EventFile) else file
                    if isinstance(club, ClubFile):
                        from tilehall.club.actions.catching_up import catch_up

                        catch_up(club)
            for file in list(changed.values()):
                if site_choice(file.path):
                    from tilehall.printing.live_site import trouble_with  # few events need it

                    if trouble := trouble_with(file):
                        note(trouble)


def run(arguments: list[str]) -> int:
    """Run a command and return its exit status. A refusal is one line on standard error."""
    app = application(arguments[0] if arguments else "serve")
    try:
        with _keeping_sites_current():
            return int(app(arguments, prog_name="tilehall", standalone_mode=False) or 0)
    except Damaged as damage:
        note(str(damage).replace("backup.", "backup, with tilehall restore."))
    except Refusal as refusal:
        option = refusal.field in _OPTIONS_THAT_HELP
        note(f"{str(refusal).rstrip('.')} (use --{refusal.field})." if option else str(refusal))
    except typer.TyperException as error:
        message = " ".join(error.format_message().split())
        note(message if message.endswith("?") else f"{message.rstrip('.')}; --help has an example.")
    except OSError as error:
        note(f"{error.filename or 'A file'} cannot be used ({error.strerror}): check the path.")
    except typer.Abort:
        return 130
    return 2
