"""Forums, channels, anonymous administrators, upgrades, and changes of role."""

from bot.sandbox.world import BOT
from tests.support.actors import find_button
from tests.support.lesson import RIGHT, STATEMENT, WRONG, open_class


async def test_a_forum_class_posts_and_answers_in_its_topic(school):
    lesson = await open_class(school, forum=True)
    topic = await lesson.teacher.create_topic(lesson.group, "Homework")
    await lesson.teacher.say("/class", lesson.group, topic=topic)
    post = await lesson.post()
    assert post.topic == topic
    assert school.answer(await lesson.ben.say(RIGHT, lesson.group, topic=topic)).topic == topic
    verdict = school.answer(await lesson.ann.reply(post, RIGHT))
    assert verdict.text.startswith("✅")
    assert verdict.topic == topic


async def test_an_anonymous_administrator_opens_posts_and_labels(school):
    ann = school.person("Ann")
    group = await school.group(pupils=[ann])
    hidden = school.owner
    await hidden.say("/start")
    await hidden.promote(group, hidden, anonymous=True)
    question = school.answer(await hidden.say("/class", group))
    assert "owner" in (await ann.press(question, "Open the class")).toast
    await hidden.press(question, "Open the class")

    original = await hidden.say(f"/problem {STATEMENT}\nAnswer: 19", group)
    assert original.deleted
    assert "19" in hidden.last().text
    post = school.last(group)
    assert not school.replies(await hidden.reply(post, RIGHT))
    solution = await ann.reply(post, WRONG)
    verdict = school.answer(solution)
    await hidden.reply(solution, "+")
    assert verdict.text.startswith("✅")
    await hidden.press(verdict, "Undo")
    assert verdict.text.startswith("❌")


async def test_pupils_who_write_as_their_channels_are_different_people(school, lesson):
    post = await lesson.post()
    for pupil, title in ((lesson.ann, "Cats"), (lesson.ben, "Dogs")):
        channel = school.world.add_chat(title, "channel", pupil.user)
        solution = await pupil.reply(post, RIGHT, on_behalf_of=channel)
        assert school.answer(solution).text.startswith(f"✅ {title}")
    assert await school.db.value("SELECT count(DISTINCT person_id) FROM submissions") == 2


async def test_a_channel_gets_the_problems_and_its_comments_are_solutions(school, lesson):
    channel = await school.channel(lesson.group)
    await lesson.teacher.say("/class", lesson.group)
    await lesson.teacher.say(f"/problem {STATEMENT}\nAnswer: 19")
    post = school.last(channel)
    assert STATEMENT in post.text
    assert not post.buttons
    assert not school.replies(post.discussion)
    assert school.answer(await lesson.ann.reply(post.discussion, RIGHT)).text.startswith("✅")

    original = await lesson.teacher.say("/problem What is 6 * 7?\nAnswer: 42", channel)
    assert original.deleted
    assert "#2" in school.last(channel).text
    assert await school.db.value("SELECT count(*) FROM problems") == 2


async def test_the_class_follows_an_upgrade_to_a_supergroup(school):
    lesson = await open_class(school, kind="group")
    await lesson.ann.reply(await lesson.post(answer=None), RIGHT)
    lesson.group = await lesson.teacher.upgrade(lesson.group)

    await lesson.teacher.say("/review")
    await lesson.teacher.press(lesson.teacher.last(), "✅")
    assert school.last(lesson.group).text.startswith("✅ Ann")
    assert school.answer(await lesson.ben.say(f"#1 {RIGHT}", lesson.group)).text.startswith("✅")
    assert "#2" in (await lesson.post()).text


async def test_a_demotion_that_was_never_announced_still_ends_teaching(school):
    teacher = school.person("Tess")
    lesson = await open_class(school, teacher=teacher, bot="member")
    verdict = school.answer(await lesson.ann.reply(await lesson.post(answer=None), RIGHT))
    await teacher.say("/review")
    card = teacher.last()
    await school.owner.demote(lesson.group, teacher)

    for message in (card, verdict):
        assert "Only this class's teachers" in (await teacher.press(message, "✅")).toast
    await teacher.say("/review")
    assert RIGHT not in teacher.last().text
    assert "review" not in teacher.menu()
    assert verdict.text.startswith("⏳")


async def test_the_owner_excludes_a_pupil_who_moderates(school, lesson):
    await school.owner.promote(lesson.group, lesson.ben)
    solution = await lesson.ann.reply(await lesson.post(), WRONG)
    verdict = school.answer(solution)
    await school.owner.say("/teachers")
    choices = school.owner.last()
    await school.owner.press(choices, "Ben")
    back = find_button(choices, "🧒 Ben")["callback_data"]

    assert "owner" in (await lesson.ben.press_data(verdict, back)).toast
    assert "Only this class's teachers" in (await lesson.ben.press(verdict, "✅")).toast
    await school.owner.promote(lesson.group, lesson.ben, anonymous=True)
    assert "anonymous" in school.answer(await lesson.ben.reply(solution, "+")).text
    assert verdict.text.startswith("❌")

    await school.owner.press_data(choices, back)
    await lesson.ben.press(verdict, "✅")
    assert verdict.text.startswith("✅")


async def test_the_teacher_hears_when_the_bot_cannot_post(school, lesson):
    await school.owner.remove(lesson.group, BOT)
    await lesson.teacher.say(f"/problem {STATEMENT}")
    assert any("would not let me post" in m.text for m in lesson.teacher.received())


async def test_an_exclusion_outlasts_leaving_and_being_promoted_again(school, lesson):
    await school.owner.promote(lesson.group, lesson.ben)
    await school.owner.say("/teachers")
    data = find_button(school.owner.last(), "Ben")["callback_data"]
    for _ in range(2):
        await school.owner.press_data(school.owner.last(), data)
    await lesson.ben.leave(lesson.group)
    await lesson.ben.join(lesson.group)
    await school.owner.promote(lesson.group, lesson.ben)

    await lesson.ben.say("/start")
    assert "review" not in lesson.ben.menu()
    await lesson.post(answer=None)
    assert school.answer(await lesson.ben.say(f"#1 {RIGHT}", lesson.group)).text.startswith("⏳")
    await school.advance(minutes=3)
    assert "await" in school.owner.last().text
    assert "await" not in lesson.ben.seen_text()


async def test_a_channels_reader_solves_privately_without_joining_its_group(school, lesson):
    reader, stranger = school.person("Rae"), school.person("Sly")
    channel = await school.channel(lesson.group, pupils=[reader])
    await lesson.teacher.say("/class", lesson.group)
    await lesson.teacher.say(f"/problem {STATEMENT}\nAnswer: 19")
    [link] = [entity["url"] for entity in school.last(channel).entities if "url" in entity]
    for person in (reader, stranger):
        await person.follow(link)
    assert school.answer(await reader.say(RIGHT)).text.startswith("✅")
    assert "rolls" not in stranger.seen_text()


async def test_a_solution_in_another_topic_is_answered_and_continued_there(school):
    lesson = await open_class(school, forum=True)
    await lesson.post()
    topic = await lesson.teacher.create_topic(lesson.group, "Solutions")
    verdict = school.answer(await lesson.ann.say("#1 19", lesson.group, topic=topic))
    assert verdict.topic == topic
    assert not school.replies(await lesson.ann.say("19", lesson.group))
    verdict = school.answer(await lesson.ann.say("48 - 29 = 19", lesson.group, topic=topic))
    assert (verdict.text[0], verdict.topic) == ("✅", topic)


async def test_the_class_takes_its_groups_new_name(school, lesson):
    lesson.group.title = "6-B maths"
    await lesson.ann.say("hello", lesson.group)
    await lesson.ann.say("/progress")
    assert "6-B maths" in lesson.ann.last().text
