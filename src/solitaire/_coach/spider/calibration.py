"""Written by `fitting.outlook`."""

# The slope and shift that turn a rating into Hint's log-odds.
ODDS = {
    "spider-1": [1.0, 0.48],
    "spider-2": [0.98, 0.71],
    "spider-4": [1.1, 1.18],
}

# The results, in points, at which one word for the cards gives way to the next.
LUCK_MARKS = {
    "spider-1": [27, 57, 137, 167],
    "spider-2": [16, 46, 126, 156],
    "spider-4": [-21, 9, 89, 119],
}
