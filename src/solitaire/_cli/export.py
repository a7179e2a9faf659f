import sys
from pathlib import Path
from typing import Annotated

import typer

from solitaire._site import SiteError, cause_of

_OUR_INDEX = b'<meta name="generator" content="vegas-solitaire">'


def export(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE.html", help="Write the whole game as this one file."),
    ] = None,
    site: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write the installable site, for a static HTTPS host."),
    ] = None,
) -> None:
    """Write the game as one file, or as a static site."""
    from solitaire._site.files import game_page

    if file is None and site is None:
        raise SiteError("name the FILE.html to write, or a folder with --site DIR")
    if file == Path("-"):
        sys.stdout.buffer.write(game_page())
    elif file is not None:
        _write(file, game_page())
        print(f"Wrote {file}. It opens in any browser, with no server.", file=sys.stderr)
    if site is not None:
        _write_site(site)
        print(f"Wrote {site}. Publish the folder on any static HTTPS host.", file=sys.stderr)


def _write_site(folder: Path) -> None:
    from solitaire._site.files import INDEX, WORKER, site_files

    site = site_files(api=False)
    try:
        taken = sorted(name for name in site if (folder / name).exists())
        if taken and not (INDEX in taken and _OUR_INDEX in (folder / INDEX).read_bytes()):
            raise SiteError(f"{folder / taken[0]} is not from an earlier export; use a new folder")
    except OSError as error:
        raise SiteError(f"cannot read {folder}: {cause_of(error)}") from error
    # The index marks the folder as ours; the worker announces a version, so it comes last.
    for name in sorted(site, key=lambda name: (name != INDEX, name == WORKER)):
        _write(folder / name, site[name])


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except FileExistsError as error:
        raise SiteError(f"cannot write {path}: {error.filename} is not a folder") from error
    except OSError as error:
        raise SiteError(f"cannot write {path}: {cause_of(error)}") from error
