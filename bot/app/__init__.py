"""What is done with a request: routing it, running a game, and limits."""
