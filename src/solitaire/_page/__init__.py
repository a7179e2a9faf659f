"""Everything that the page decides: events come in, and a scene to paint goes out.

No I/O and no clock. The time arrives with each event, and storage as two functions.
Imports run one way: layout, families, saved, play, then view and commands side by side.
"""
