"""Written by `fitting.outlook`."""

# The slope and shift that turn a rating into Hint's log-odds.
ODDS = {
    "spider-1": [1.09, 0.18],
    "spider-2": [1.06, 0.18],
    "spider-4": [1.21, 0.89],
}

# The results, in points, that part Hint's games into fifths.
LUCK_MARKS = {
    "spider-1": [36, 76, 116, 156],
    "spider-2": [16, 56, 96, 136],
    "spider-4": [-25, 15, 55, 95],
}
