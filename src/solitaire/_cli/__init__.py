"""The `solitaire` command. Each subcommand has a module, and imports heavy parts only when run."""

import sys

INTERRUPTED = 130  # As a shell reports Ctrl-C.


def main() -> None:
    try:
        from solitaire._cli.app import run  # Loading takes long enough to be interrupted.

        run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
