import gc
import io
import threading
import webbrowser
from contextlib import closing
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

import typer

DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 8052


def serve(
    host: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS",
            help="The address to listen on. 0.0.0.0 lets in a phone on your network.",
        ),
    ] = DEFAULT_HOST,
    port: Annotated[
        int,
        typer.Option(
            metavar="N", min=0, max=65535, help="A browser keeps its saved games for each port."
        ),
    ] = DEFAULT_PORT,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open the browser.")
    ] = False,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where best scores are kept. Default: your data folder."),
    ] = None,
) -> None:
    """Serve the game, and open it in the browser."""
    import platformdirs

    from solitaire._site.files import site_files
    from solitaire._site.floods import FloodGuard
    from solitaire._site.network import listen, own_url
    from solitaire._site.server import create_app, server_for, stop_on_signals
    from solitaire._site.store import Store

    folder = data or platformdirs.user_data_path("solitaire", appauthor=False)
    with listen(host, port) as listener, closing(Store(folder)) as store:
        server = server_for(create_app(site_files(api=True), store, FloodGuard()))
        stop_on_signals(server)
        address = listener.getsockname()[:2]
        announce(*address)
        if not no_browser:
            # The socket already listens. Opening may not return until the browser closes.
            threading.Thread(target=webbrowser.open, args=[own_url(*address)], daemon=True).start()
        gc.freeze()  # What has been loaded lasts, so collections need not walk it again.
        server.run([listener])


def announce(host: str, port: int) -> None:
    from solitaire._site.network import own_url, urls_for_others

    typer.echo(f"Solitaire is at {own_url(host, port)} (Ctrl+C stops it)")
    if urls := urls_for_others(host, port):
        typer.echo(f"On a phone on the same network, scan this or open {' or '.join(urls)}")
        _print_qr_code(urls[0])
    elif not ip_address(host).is_loopback:
        typer.echo("This computer has no network address for a phone to use.")


def _print_qr_code(url: str) -> None:
    import segno

    code = io.StringIO()
    segno.make_qr(url).terminal(code, compact=True)
    for line in code.getvalue().splitlines():
        # The blocks are the light squares, so the colours must not follow the terminal's theme.
        typer.secho(line, fg="bright_white", bg="black")
