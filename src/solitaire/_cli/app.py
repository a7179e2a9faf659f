"""The subcommands as one program, and how their faults reach the user."""

import io
import os
import sys
from typing import Annotated

import typer
from typer.core import TyperArgument, TyperOption

from solitaire._cli import daily, deal, export, hint, replay, review, serve, simulate, solve
from solitaire._engine.errors import SolitaireError

BAD_INPUT = 2
_OWN_OPTIONS = ("-h", "--help", "--version")  # Any other option with no command is for `serve`.

# Typer has no setting to keep Python's types, such as <bool>, out of the help.
for _parameter in (TyperArgument, TyperOption):
    _parameter.display_type = lambda self, ctx: ""  # type: ignore[method-assign]

app = typer.Typer(
    help="Vegas, Klondike, Spider and FreeCell solitaire. With no command it runs serve, "
    "which opens the game in the browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(export.export)
app.command()(deal.deal)
app.command()(daily.daily)
app.command()(replay.replay)
app.command()(hint.hint)
app.command()(solve.solve)
app.command()(review.review)
app.command()(simulate.simulate)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print("solitaire", version("vegas-solitaire"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Declares the options that belong to no command."""


def run(arguments: list[str]) -> None:
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS):
        arguments = ["serve", *arguments]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Suit symbols, also in a pipe on Windows; and file names that are not Unicode.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(arguments, prog_name="solitaire")
    except SolitaireError as error:
        sys.stdout.flush()
        print(f"solitaire: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
    except OSError as error:
        # Keeps Python from trying the output again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # With `| head`, the reader has all it wants.
            sys.exit(f"solitaire: {error.strerror or error}")
