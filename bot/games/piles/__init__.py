"""Think of a card and say which pile it is in: for one player, or for a crowd."""
