"""The site's icon, in the sizes that phones ask for."""

from pathlib import Path

from resvg_py import svg_to_bytes

SOURCE = Path(__file__).with_name("icon.svg")
SIZES = (180, 192, 512)


def png(size: int) -> bytes:
    return svg_to_bytes(svg_path=str(SOURCE), width=size, skip_system_fonts=True)
