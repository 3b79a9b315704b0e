import pytest


@pytest.fixture
async def text_only(club):
    """Drawing the cards is most of what a tap costs."""
    for chat in (club.group, *map(club.telegram.private, club.people)):
        await club.set_options(chat, picture=False)
