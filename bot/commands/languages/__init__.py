from bot.commands.languages import en

VOCABULARIES = {"en": en.VOCABULARY}
