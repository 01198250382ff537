"""What the bot shows, as plain data: screens, buttons, pictures and words."""
