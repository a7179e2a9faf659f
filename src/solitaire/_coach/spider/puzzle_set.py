"""Written by `tools.puzzles`; `read_puzzles` says what a line holds."""

# ruff: noqa: E501
PUZZLES = """\
spider-1 missed_uncover 1047 QS@6-9 3S@7-3 2S@7-3 3S@7-8 draw draw 2S@4-5 3S@7-4 7S@9-10 AS@1-5 AS@9-5
spider-1 dealt_too_soon 1054 draw QS@7-1 4S@2-5 5S@5-10 6S@4-2 5S@10-2 7S@2-3 draw 8S@9-8 AS@3-9 2S@9-1 3S@2-3 JS@6-4 2S@9-3 8S@3-6 QS@7-3 AS@1-6 draw 3S@9-1 6S@4-6 TS@8-4 7S@6-8 5S@2-8 4S@1-8 2S@1-8 9S@8-4 QS@4-7 AS@6-7 8S@7-3 QS@9-7 7S@10-3 6S@10-3 2S@9-1 JS@4-10 QS@10-8 draw 8S@9-10
spider-2 dealt_too_soon 1004 AH@9-10 9H@3-9 JH@3-7 JH@7-6 QH@6-3 4H@6-1 4H@1-2 2H@10-6 6S@10-8 4S@10-1 4S@10-5 5S@5-8 AH@4-10 draw draw 2H@2-3 TH@8-2 AS@8-3 draw 7S@6-9 8H@5-7 7H@6-7 draw 6S@8-7
spider-2 dealt_too_soon 1009 4H@9-5 7H@7-9 6S@8-9 3S@3-5 AS@4-3 QS@1-2 draw 7S@3-9 3S@4-2 JS@10-5 2H@10-2 TH@4-5 AS@3-2 TS@4-6 3S@10-8 AH@1-3 4S@8-4 6H@8-9 2H@3-4 draw 3H@1-3
spider-2 missed_join 1018 6H@8-1 TS@8-9 2S@8-2 QS@8-3 AS@4-2 QS@3-4 JS@9-4 2H@7-8 draw 7S@6-7 4H@1-6 6H@5-7 5H@6-1 QH@10-8 JS@2-8 7H@1-9 3S@2-3 TH@5-2 3S@5-9 3S@3-5 3S@9-1 draw 3S@2-10 QH@1-8 JH@2-8 QS@6-9 4S@10-7 draw 4H@3-10 QH@9-5 AH@6-1 7H@4-3 6S@8-3 3H@7-10
spider-2 left_disorder 1030 4H@9-7 QH@5-3 TS@10-9 QH@3-6 JS@9-10 JS@10-6 QH@10-3 3H@2-7 4H@7-4 QH@3-9 draw 8S@10-1 draw 7H@10-1 QS@2-7 7S@8-6 9H@8-5 8H@1-5 draw 5H@3-6 6S@8-4 9S@3-7 5H@1-4 7S@2-1 8S@1-7 6H@2-7 5H@6-7 9S@1-10 7S@6-1 8S@1-10 8H@6-10
spider-4 dealt_too_soon 1004 8H@10-1 TC@7-3 9H@1-3 AS@5-1 2S@1-7 draw 6S@4-6 6C@1-9 4C@2-7 5D@2-6 QD@1-10 6C@9-1 draw QH@2-10 2C@3-9 3C@9-5 7D@3-1 draw 8H@7-1 AS@8-7 TD@4-2 draw QC@4-10
spider-4 dealt_too_soon 1010 TH@7-5 6C@8-4 draw 9C@8-4 6H@6-1 QS@5-7 4H@9-8 8C@6-4 QS@7-6 QC@3-7 5H@8-1 9C@3-5 6H@1-8 7C@3-4 AD@10-3 JS@10-7 JS@7-6 draw 3C@10-8
spider-4 missed_join 1018 4C@1-8 5H@10-1 4C@8-1 draw 8D@2-7 JH@1-3 6C@5-10 8C@10-6 8C@6-4 AS@8-5 9D@6-2 9C@4-6 9D@2-4 5S@8-6 5D@8-10 7D@8-7 6D@10-7 8D@7-4 AH@10-8 4S@10-6 TS@7-10 TH@2-3 9D@4-3 3H@2-6 draw 2D@7-4 3D@4-3 5H@7-10 AS@5-3 TD@7-9 draw 9D@1-8 2H@10-2 8D@1-8
"""
