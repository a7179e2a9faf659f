"""Written by `fitting.outlook`."""

# The slope and shift that turn a rating into Hint's log-odds.
ODDS = {
    "spider-1": [1.05, 0.39],
    "spider-2": [1.05, 0.2],
    "spider-4": [1.17, 0.9],
}

# The results, in points, at which one word for the cards gives way to the next.
LUCK_MARKS = {
    "spider-1": [26, 56, 136, 166],
    "spider-2": [7, 37, 117, 147],
    "spider-4": [-34, -4, 76, 106],
}
