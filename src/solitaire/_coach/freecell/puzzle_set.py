"""Written by `tools.puzzles`; `read_puzzles` says what a line holds."""

# ruff: noqa: E501
PUZZLES = """\
freecell filled_cell 890350 5H-C QS-C 8D-C 4C-C 7D-3 6H-5 6S-3 5H-3 KC-C 5S-5 4C-3 TH-C 2C-C
freecell filled_cell 890394 AC-C 8C-C 2H-C 5H-C AC-F 9S-7 6C-C 3S-1 2H-1 9S-C 9S-7 2S-C KS-C
freecell filled_cell 890398 KD-C 3D-1 3D-C KS-C 8C-C
freecell filled_cell 890528 6C-3 3S-C JS-C 8D-C QS-C 6D-C
freecell filled_cell 890563 4D-C 5S-C 9S-C 7S-6 9S-2 KH-C KC-C 2C-C
freecell took_place 890738 QH-C 8H-8 4D-C KH-C 9C-C 4D-2 7S-8 8D-C
freecell took_place 890928 5D-7 3H-C 4H-C 7C-C AD-F 4D-3 9S-2 TD-C
freecell took_place 892024 AS-F QH-6 TC-C TS-5 6D-C 3H-C 9H-5 TD-C
freecell took_place 893556 7D-C 7C-C 7C-6 5D-C 4S-C 3H-2 JC-C JC-1 7H-C 7H-3 8S-8 9H-C
freecell took_place 896131 4C-C QH-C QC-C 7C-C 2S-8 2S-5 6H-2 2S-8 5S-2 2S-5 2S-8 QS-1 2S-5 5H-3 4C-3 3D-C 3D-3 7H-8 TS-C
"""
