"""Written by `tools.puzzles`: a mode, a deal, the moves made, a tempting move and the best."""

# ruff: noqa: E501
PUZZLES = """\
vegas-3 odds 1002 draw draw draw draw QC-2
vegas-3 odds 1004 4H-1 7D-3 draw AC-F draw draw QS-4
vegas-3 odds 1009 9H-7 AH-F AD-F draw draw KD-2 QC-2 draw draw draw draw draw 8S-7
vegas-3 odds 1026 JH-7 draw draw AC-F draw KD-1 QC-1 draw draw 2C-F draw draw draw 9S-2 draw
vegas-3 odds 1032 7C-3 draw 8H-4 draw draw 6D-4 draw 5S-4 QS-2 draw JD-2 AH-F KD-3 draw draw draw QD-6 JS-6 draw
vegas-3 odds 1033 AS-F 8C-3 draw draw 4C-4 JD-2 2H-5 draw
vegas-3 odds 1059 draw draw 3H-7 5S-4 AD-F draw 6S-2 2D-F AS-F draw draw KS-1 QH-1 draw draw AC-F draw
vegas-3 odds 1146 AC-F 4S-2 draw draw 5H-3 draw 9H-2 3D-3 draw
vegas-1 odds 1001 AH-F 2D-6 AS-F 6D-3 draw KS-1 3C-2 7D-6 draw draw 6S-6
vegas-1 odds 1007 AS-F 3H-2 draw 2C-2 TC-3 9D-3 draw 8C-3
vegas-1 odds 1014 draw draw draw 5C-2 4H-2 draw draw QS-1
klondike-3 odds 1002 draw draw draw QC-2 draw AH-F
klondike-3 odds 1005 4H-3 5C-6 JH-5 9D-3 6D-7 QH-6 JC-6 AC-F TS-5 QS-4 7C-3 KS-2 draw draw AS-F draw draw AH-F
"""
