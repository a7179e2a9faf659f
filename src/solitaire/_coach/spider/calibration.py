"""Written by `fitting.outlook`."""

# The slope and shift that turn a rating into Hint's log-odds.
ODDS = {
    "spider-1": [1.23, -0.18],
    "spider-2": [1.14, 0.14],
    "spider-4": [1.24, 0.83],
}

# The results, in points, at which one word for the cards gives way to the next.
LUCK_MARKS = {
    "spider-1": [26, 56, 136, 166],
    "spider-2": [6, 36, 116, 146],
    "spider-4": [-37, -7, 73, 103],
}
