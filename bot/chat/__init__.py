"""Everything that imports discord: commands, messages, presses and sending."""
