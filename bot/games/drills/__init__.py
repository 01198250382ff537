"""Private, timed drills: `/practice` with the bot."""
