"""FreeCell: one pack, all face up, in eight columns with four free cells."""
