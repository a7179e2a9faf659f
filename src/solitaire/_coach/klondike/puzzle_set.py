"""Written by `tools.puzzles`; `read_puzzles` says what a line holds."""

# ruff: noqa: E501
PUZZLES = """\
vegas-1 passed_card 1001 AH-F 2D-6 AS-F 6D-3 draw KS-1 3C-2 7D-6 draw draw 6S-6
vegas-1 passed_card 1007 AS-F 3H-2 draw 2C-2 TC-3 9D-3 draw 8C-3
vegas-1 passed_card 1014 draw draw draw 5C-2 4H-2 draw draw QS-1
vegas-1 smaller_pile 1026 JH-7 draw draw 7D-6 6S-6 draw draw 7C-4 6D-4 draw AD-F AH-F draw draw 9C-2 AC-F 8D-2 draw JC-5 TH-5 draw KD-1 QC-1 2D-F 2S-7 3D-F
vegas-1 missed_uncover 1049 2H-3 draw draw AS-F 2S-F draw 3S-F draw draw draw draw draw 4S-F draw draw draw 2C-5 draw draw KS-2 QD-2 TS-4 9H-4 draw draw draw AH-F draw 2H-F AD-F 2C-6 3H-F 8C-4 JH-5 QC-1 draw AC-F
vegas-1 missed_home 1060 draw draw draw 8D-4 draw 3D-6 draw draw draw AC-F draw draw draw 7C-4 draw JC-3 draw draw draw draw draw TD-3 9C-3 AD-F 4S-4 2D-F 2S-6 draw draw draw draw draw draw AS-F draw 2S-F
vegas-1 took_place 1039 AC-F AD-F draw AS-F 5D-4 QC-1 5S-7 draw 6S-6 4D-7 3C-7 KC-4 draw 2H-7 draw 3H-5 KS-3 draw draw JD-1 4S-6 TC-1 6D-2 AH-F 2D-F draw 2H-F 3H-F 2C-F 3C-F draw 9H-1 8S-1 7D-1 8H-6 KH-5 QS-5 draw 7S-6 draw
vegas-3 passed_card 1002 draw draw draw draw QC-2
vegas-3 passed_card 1004 4H-1 7D-3 draw AC-F draw draw QS-4
vegas-3 passed_card 1009 9H-7 AH-F AD-F draw draw KD-2 QC-2 draw draw draw draw draw 8S-7
vegas-3 took_place 1026 JH-7 draw draw AC-F draw KD-1 QC-1 draw draw 2C-F draw draw draw 9S-2 draw
vegas-3 took_place 1032 7C-3 draw 8H-4 draw draw 6D-4 draw 5S-4 QS-2 draw JD-2 AH-F KD-3 draw draw draw QD-6 JS-6 draw
vegas-3 took_place 1033 AS-F 8C-3 draw draw 4C-4 JD-2 2H-5 draw
vegas-3 missed_uncover 1014 draw draw AH-F 2H-F 3H-F 4H-F 5H-F QC-1 9S-3 draw 6H-F
vegas-3 missed_uncover 1078 8H-7 AS-F KS-1 draw QD-1 draw draw draw draw TS-3 AD-F draw AH-F draw 5D-4 4S-4 draw 2H-F 2D-F draw draw 3H-F 3H-4 2C-4 JD-2 draw JC-1
vegas-3 covered_card 1080 AH-F draw 4D-2 TS-7 7D-4 6C-4 3C-2 2H-F draw draw draw draw draw draw 9H-3 3H-F 8S-3 draw AS-F 2S-F 5H-3 draw draw draw draw 9D-7 8C-7 4C-3 draw 6D-4 5C-4 7H-7 6S-7 KS-1 AC-F draw QH-1 2C-F 3C-F 4C-F 4D-5 5C-F 5H-7 6C-F 4S-7 7C-F 3D-7 KH-2 JS-1 5S-4 QS-2 JH-2 TH-1 draw draw draw 8H-5 7S-5 4H-F
klondike-1 smaller_pile 1010 AC-F 2C-F 3C-F KD-1 draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw AH-F 2H-F draw QC-1 JD-1 JH-1
klondike-1 missed_uncover 1018 3H-4 AC-F KH-2 draw draw draw draw draw 6H-5 5S-5 4D-5 draw AH-F draw 2H-F draw draw 2C-F draw 3H-F draw draw 5D-6 draw 4S-6 9H-7 draw draw draw 4H-F draw 3S-5 draw draw draw 8S-7 draw draw AS-F draw KC-1 2S-F
klondike-1 missed_uncover 1063 draw AS-F 2S-F TD-4 7D-3 draw draw draw draw draw draw draw 5S-7 draw AH-F draw draw draw AD-F draw draw draw 9C-4 draw draw draw draw draw draw draw 4H-7 draw 3H-6 QH-2 2C-6
klondike-1 took_place 1173 draw draw draw draw draw draw draw 2D-6 draw AH-F draw JD-4 KS-1 TS-4 7H-5 draw draw draw draw draw draw AC-F draw draw draw draw 4H-2 3S-2 draw draw draw draw draw 9H-4 draw draw 8S-4 9D-3 draw 8H-7 draw draw draw draw draw 6H-5 draw 2H-F draw 2C-F 5C-5 7C-7 AD-F
klondike-1 took_place 1189 AD-F AH-F 2D-F draw draw draw draw draw draw draw draw draw draw draw draw draw AS-F draw draw draw draw draw draw draw draw draw 2S-F draw draw draw draw draw draw draw draw draw TH-3 draw 9S-3 draw KC-2 2H-F draw 3S-F draw draw draw draw QH-2 4H-1
klondike-3 passed_card 1002 draw draw draw QC-2 draw AH-F
klondike-3 passed_card 1005 4H-3 5C-6 JH-5 9D-3 6D-7 QH-6 JC-6 AC-F TS-5 QS-4 7C-3 KS-2 draw draw AS-F draw draw AH-F
klondike-3 took_place 1008 AD-F 3H-7 5H-1 4S-1 draw draw draw draw draw draw draw draw draw draw draw draw draw draw draw 5S-3 7C-4 draw
klondike-3 took_place 1019 TC-5 3S-3 JD-2 QS-4 4H-2 draw draw draw draw draw draw draw draw draw draw AC-F 2C-F draw draw draw draw 6D-5 draw
klondike-3 took_place 1044 AD-F AH-F draw draw draw draw draw draw draw draw draw draw QS-1 TD-7
klondike-3 missed_uncover 1039 AC-F draw 5S-7 AD-F AS-F 5D-4 6S-6 2H-4 QC-1
klondike-3 missed_uncover 1026 draw draw JH-7 draw draw draw draw draw draw 9S-2 draw draw draw AC-F 8D-2
"""
