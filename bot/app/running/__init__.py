"""Running a stored game: its queue of events, its load, its moves and its save."""
