"""The kinds of deal that a player can ask for. Settings and statistics hold these names."""

ANY = "any"  # A plain shuffle. Every other kind is proven winnable.
WINNABLE = "winnable"
GRADES = ("easy", "medium", "hard", "expert")
