"""The command that makes a PDF to print."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from tilehall.cli.terminal import Division, EventPath, RoundNumber, note
from tilehall.errors import Refusal
from tilehall.store.event_file import EventFile
from tilehall.store.writing import write_files

if TYPE_CHECKING:
    from tilehall.web.server.hall_network import HallNetwork

commands = Typer()

PdfPath = Annotated[Path, Argument(metavar="OUT.pdf", help="The file to write.")]
Paper = Annotated[str, Option(help="letter or a4.")]
Address = Annotated[
    str | None, Option(help="For QR codes. By default, this laptop's on its network now.")
]

_DOCUMENTS = (
    "entry-form, rules, poster, cards, pairings, schedule, slips, scoresheets, standings, "
    "scorecards, bracket or certificates."
)


@commands.command("print", epilog="Example: tilehall print spring.tilehall slips slips.pdf")
def print_pdf(
    path: EventPath,
    document: Annotated[str, Argument(metavar="DOCUMENT", help=_DOCUMENTS)],
    out: PdfPath,
    round: RoundNumber = None,
    division: Division = None,
    paper: Paper = "letter",
    address: Address = None,
) -> None:
    """Make a document to print."""
    from tilehall.printing.documents import DOCUMENTS, Order
    from tilehall.printing.pdf import print_document  # no other command should wait for Typst
    from tilehall.printing.unprintable import font_warning, unprintable_names
    from tilehall.web.server.launch import hall_network

    check_pdf_name(out)
    network = hall_network()
    origin = origin_of(address, network)
    file, kind, order = EventFile(path), document.lower(), Order(round, origin, division)
    pdf = print_document(file, kind, paper.lower(), order)
    if warning := font_warning(unprintable_names(file, only=(kind, order))):
        note(warning)
    write_files({out: pdf})
    if DOCUMENTS[kind].has_address and not address:
        network.note_given_out()
    print(f"Wrote {out}.")


def check_pdf_name(out: Path) -> None:
    if out.suffix.lower() != ".pdf":
        raise Refusal(f"{out.name} would not open as a PDF: end its name in .pdf.")


def origin_of(address: str | None, network: "HallNetwork") -> str:
    return f"http://{address.removeprefix('http://').rstrip('/')}" if address else network.origin
