from bot.tricks import STANDARD
from bot.tricks.topics import TOPICS
from bot.ui.formatting import AS_TEXT


def says(topic, *sentences, convention=STANDARD):
    text = "\n".join(page.text for page in TOPICS[topic].pages(convention))
    text = text.replace(AS_TEXT, "").replace("*", "").replace("`", "")
    assert [sentence for sentence in sentences if sentence not in text] == []
    return text
