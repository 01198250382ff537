"""Importing this does what every bot does alike as it starts, so that `forking` need do it only once."""

import bot.chat.hosting.check
import bot.chat.hosting.run
import bot.cli  # noqa: F401
from bot import pictures
from bot.commands import meanings

pictures.prepare()
meanings.prepare()
