"""Screens that need no stored game: all that they must remember is in their buttons. All pure."""
