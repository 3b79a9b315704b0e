import pytest


@pytest.fixture
def post(telegram, group):
    return telegram.channel_post(group)


async def test_a_comment_names_its_thread_but_is_no_topic(api, telegram, group, post, mei):
    comment = telegram.say(mei, group, "/new", thread=post)
    (update,) = await api.drain()
    assert update["message"]["message_thread_id"] == comment.thread == post.id
    assert update["message"]["reply_to_message"]["is_automatic_forward"]
    assert "is_topic_message" not in update["message"]
    refusal = await api.error("sendMessage", chat_id=group.id, text="x", message_thread_id=post.id)
    assert "thread not found" in refusal


async def test_only_a_reply_lands_in_the_thread(api, telegram, group, post, mei):
    async def thread_of(**params):
        await api("sendMessage", chat_id=group.id, text="x", **params)
        return telegram.seen_by(mei, group)[-1].thread

    group.bot_admin = True
    comment, outside = telegram.say(mei, group, "a", thread=post), telegram.say(mei, group, "b")
    command = telegram.say(mei, group, "/hand", thread=comment, ephemeral=True)
    secret = {"ephemeral_message_parameters": {"receiver_user_id": mei.id}}
    lenient = {"allow_sending_without_reply": True}
    for how in ({}, secret):
        assert await thread_of(**how) == 0
        for replied, thread in (
            (post.id, post.id),
            (comment.id, post.id),
            (outside.id, 0),
            (99, 0),
        ):
            reply = {"message_id": replied} | lenient
            assert await thread_of(**how, reply_parameters=reply) == thread
    reply = {"ephemeral_message_id": command.id}
    assert await thread_of(**secret, reply_parameters=reply) == post.id


async def test_a_tap_carries_the_thread(api, telegram, group, post, mei):
    await api("sendMessage", chat_id=group.id, text="x", reply_parameters={"message_id": post.id})
    telegram.tap(mei, telegram.seen_by(mei, group)[-1], data="x")
    (update,) = await api.drain()
    assert update["callback_query"]["message"]["message_thread_id"] == post.id
    assert telegram.published[-1].thread == post.id


async def test_comments_need_a_channel_post(telegram, group, table, mei):
    with pytest.raises(ValueError, match="no channel post"):
        telegram.say(mei, group, "x", thread=table)
    with pytest.raises(ValueError, match="only a supergroup"):
        telegram.channel_post(telegram.private(mei))
