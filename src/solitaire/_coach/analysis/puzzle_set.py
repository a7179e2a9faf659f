"""Written by `tools.puzzles`: a mode, a deal, the moves made, a tempting move and the best."""

PUZZLES = """\
vegas-1 1001 AH-F 2D-6 AS-F 6D-3 draw KS-1 3C-2 7D-6 draw draw 6S-6
vegas-1 1007 AS-F 3H-2 draw 2C-2 TC-3 9D-3 draw 8C-3
vegas-1 1014 draw draw draw 5C-2 4H-2 draw draw QS-1
"""
