"""A homework from its draft to its grades. The clock starts on Monday 2 March, at 09:00 UTC."""

from tests.support.lesson import RIGHT, STATEMENT, WRONG
from tests.support.term import assert_refused_to, card_of, screen

PENS = "A box holds 12 pens. How many pens are in 7 boxes?"
PROOF = "Why is the sum of two odd numbers even?"
HOMEWORK = f"""/homework Week 3
1. {STATEMENT}
Answer: 19
2. {PENS}
Answer: 84
Points: 2
3. {PROOF}
Points: 3
Deadline: Friday 18:00"""


async def set_homework(school, lesson, text=HOMEWORK):
    await lesson.teacher.say(text)
    await lesson.teacher.press(lesson.teacher.last(), "Post in")
    return school.last(lesson.group)


async def choose(teacher, setting, value):
    panel = await screen(teacher, "/settings")
    for label in ("Points and homework", setting, value):
        await teacher.press(panel, label)


def having(actor, words, chat=None):
    return [message for message in actor.received(chat) if words in message.text]


async def test_a_week(school, lesson):
    teacher, ann, ben, cleo = lesson.teacher, lesson.ann, lesson.ben, lesson.cleo
    await choose(teacher, "Reminders", "yes")
    await choose(teacher, "Scale", "1 to 12")
    for pupil in (ann, ben, cleo):
        await pupil.say("hello", lesson.group)
        await pupil.say("/start")
    await teacher.say(f"{HOMEWORK}\nPost: tomorrow 8:00")
    draft = teacher.last()
    await teacher.press(draft, "Schedule")
    assert "3 Mar, 08:00" in draft.text
    await school.restart()
    assert not having(ann, "Week 3", lesson.group)

    await school.advance(days=1)
    await school.restart()
    [post] = having(ann, "Week 3", lesson.group)
    assert all(text in post.text for text in (STATEMENT, PENS, PROOF, "Due 6 Mar, 18:00"))
    assert "84" not in post.text
    assert post.buttons == ["Solve privately"]

    await ann.reply(post, f"#1 {RIGHT}\n#2 12 * 7 = 84 pens")
    proof = await ann.reply(post, "#3 Each has one left over, and those two make a pair")
    await teacher.reply(proof, "2/3")
    await ben.reply(post, f"#1 {WRONG}")

    await school.advance(days=2, hours=9, minutes=30)
    await school.restart()
    [reminder] = having(ben, "is due")
    assert "#2, #3" in reminder.text
    assert len(having(cleo, "is due")) == 1
    assert not having(ann, "is due")
    await ben.press(reminder, "Solve privately")
    await ben.say("12 * 7 = 84 pens")

    await school.advance(days=1)
    await school.restart()
    [summary] = having(teacher, "has passed")
    assert "Handed in: 2 of 3" in summary.text
    assert "Ann Lee: 5/6 · grade 10" in summary.text
    assert "Ben Okafor: 2/6 · grade 4 · sent 2 of 3" in summary.text
    assert "Nothing from: Cleo Marsh" in summary.text
    assert len(having(ben, "is due")) == 1


async def test_one_button_walks_a_pupil_through_what_is_left(school, lesson):
    post = await set_homework(school, lesson)
    ann = lesson.ann
    await ann.reply(post, f"#1 {RIGHT}")
    await ann.press(post, "Solve privately")
    assert PENS in ann.last().text
    await ann.say("12 * 7 = 84 pens")
    await ann.press(ann.last(), "Next problem")
    assert PROOF in ann.last().text
    await ann.say("Each has one left over, and those two make a pair")
    await ann.press(ann.last(), "Next problem")
    assert "handed in all" in ann.last().text


async def test_nobody_is_reminded_unless_the_class_asks_nor_at_night(school, lesson):
    await set_homework(school, lesson)
    await lesson.ann.say("hello", lesson.group)
    await lesson.ann.say("/start")
    await school.advance(days=3, hours=10)
    assert not having(lesson.ann, "is due")

    await set_homework(
        school, lesson, HOMEWORK.replace("Friday", "Sunday").replace("3\n1.", "4\n1.")
    )
    await choose(lesson.teacher, "Reminders", "yes")
    await school.stop()
    await school.advance(days=2, hours=7)  # Sunday, 02:00
    await school.start()
    assert not having(lesson.ann, "is due")
    await school.advance(hours=6)
    assert ["Week 4" in message.text for message in having(lesson.ann, "is due")] == [True]


async def test_a_new_deadline_moves_the_whole_homework_and_its_summary(school, lesson):
    post = await set_homework(school, lesson)
    await lesson.teacher.press(await card_of(lesson.teacher, "#2"), "Deadline")
    await lesson.teacher.say("Sunday 12:00")
    assert "Due 8 Mar, 12:00" in post.text
    await school.advance(days=5)
    assert not having(lesson.teacher, "has passed")
    assert school.answer(await lesson.ann.reply(post, f"#1 {RIGHT}")).text.startswith("✅")
    await school.advance(days=2)
    assert len(having(lesson.teacher, "has passed")) == 1


async def test_a_scheduled_homework_can_be_edited_dropped_or_posted_early(school, lesson):
    typed = await lesson.teacher.say(f"{HOMEWORK}\nPost: Wednesday")
    await lesson.teacher.press(lesson.teacher.last(), "Schedule")
    await lesson.teacher.edit(typed, typed.text.replace("Week 3", "Week 4"))
    scheduled = lesson.teacher.last()
    await lesson.teacher.press(scheduled, "Schedule")
    await assert_refused_to(lesson.ann, scheduled)
    await lesson.teacher.press(scheduled, "Post it now")

    await lesson.teacher.say(f"{HOMEWORK}\nPost: Wednesday")
    await lesson.teacher.press(lesson.teacher.last(), "Schedule")
    await lesson.teacher.press(await card_of(lesson.teacher, "Week"), "Don't post")
    await school.advance(days=3)
    assert ["Week 4" in m.text for m in having(lesson.ann, "Week", lesson.group)] == [True]


async def test_a_homework_whose_deadline_passed_while_the_bot_was_off_is_not_posted(school, lesson):
    await lesson.teacher.say(f"{HOMEWORK}\nPost: Wednesday")
    await lesson.teacher.press(lesson.teacher.last(), "Schedule")
    await school.stop()
    await school.advance(days=6)
    await school.start()
    assert not having(lesson.ann, "Week 3", lesson.group)
    await lesson.teacher.press(lesson.teacher.last(), "Post it now")
    assert "Due" not in having(lesson.ann, "Week 3", lesson.group)[0].text


async def test_a_sheet_is_one_post_with_its_points_and_topics(school, lesson):
    sheet = f"statement;answer;points;topic\n{STATEMENT};19;1;Rolls\n{PENS};84;2;Pens\n"
    await lesson.teacher.send_file("a.csv", sheet.encode(), caption="Week 3\nDeadline: Friday")
    await lesson.teacher.press(lesson.teacher.last(), "Post in")
    post = school.last(lesson.group)
    assert post.text.startswith(
        f"📚 Week 3\n⏰ Due 6 Mar, 23:59\n\n#1 {STATEMENT}\n\n#2 {PENS} (2 points)"
    )
    assert await school.db.value("SELECT group_concat(topic) FROM problems") == "Rolls,Pens"


async def test_a_sheet_may_still_be_posted_as_separate_problems(school, lesson):
    await lesson.teacher.send_file(
        "a.csv", f"statement;answer\n{STATEMENT};19\n{PENS};84\n".encode()
    )
    for label in ("separate problems", "Post in"):
        await lesson.teacher.press(lesson.teacher.last(), label)
    assert len(having(lesson.ann, "📝 Problem", lesson.group)) == 2


async def test_a_long_homework_takes_more_messages_and_gives_them_back(school, lesson):
    story = "A long story. " * 200
    await set_homework(school, lesson, f"/homework Long\n1. {story}Find 2+2.\n2. Find 3+3.")
    for tag, text in (("#2", f"{story}Find 3+3."), ("#1", "Find 2+2.")):
        await lesson.teacher.press_data(
            await card_of(lesson.teacher, tag), f"key:{tag[1]}:statement"
        )
        await lesson.teacher.say(text)
        pages = [m for m in having(lesson.ann, "Find", lesson.group) if not m.deleted]
        assert len(pages) == (2 if tag == "#2" else 1)
        assert [bool(page.buttons) for page in pages][-2:] in ([True], [False, True])


async def test_an_edit_of_the_message_and_a_deletion_reach_the_post(school, lesson):
    typed = await lesson.teacher.say(HOMEWORK)
    await lesson.teacher.press(lesson.teacher.last(), "Post in")
    post = school.last(lesson.group)
    card = await card_of(lesson.teacher, "#1")
    for label in ("Edit", "Delete", "Delete"):
        await lesson.teacher.press(card, label)
    await lesson.teacher.edit(typed, HOMEWORK.replace("7 boxes", "8 boxes").replace("84", "96"))
    await lesson.teacher.press(lesson.teacher.last(), "Apply")
    assert "8 boxes" in post.text
    assert STATEMENT not in post.text
    assert await school.db.value("SELECT answer FROM problems WHERE number = 2") == "96"
