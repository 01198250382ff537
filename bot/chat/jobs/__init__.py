"""The clock, and the work that it does without being asked."""
