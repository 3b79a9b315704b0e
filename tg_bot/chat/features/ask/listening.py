"""Which typed messages are questions for the tutor."""

from tg_bot.chat.features.ask.actions import Ask
from tg_bot.chat.request import Request
from tutor.teaching.questions.topics import Topic
from tutor.teaching.questions.understanding import understand


def asked(request: Request) -> Ask | None:
    """People reply to the table to talk to each other, so a public reply must be plainly ours."""
    if request.kind == "command":
        with_cards = request.data.startswith("hint ") and understand(request.text).cards
        return Ask() if with_cards else None
    if request.place.private or request.ephemeral:
        return Ask()
    question = understand(request.text)
    if question.topic is None:
        near = question.asks and question.nearest and question.of_the_game
        return Ask() if near or question.fragment else None
    meant = question.asks or question.topic is Topic.POSITION
    return Ask() if meant and question.topic is not Topic.HELLO else None
