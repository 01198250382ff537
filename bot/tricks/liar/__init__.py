"""The liar's trick in words."""
