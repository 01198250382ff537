"""The one way in for cards: how sure they are, their trick and convention, and what they may spoil."""
