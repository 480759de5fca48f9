"""A class from its opening to a restart."""

import re
import textwrap

import pytest

from bot.locales import LANGUAGES
from bot.sandbox.world import BOT
from tests.support.actors import find_button
from tests.support.lesson import RIGHT, STATEMENT, WRONG, open_class

PROOF = "Explain why the sum of two odd numbers is always even."
PAIRS = "Each odd number is some pairs and one left over, and the two left over make a pair."


async def test_open_post_right_wrong_unknown_label_relearn_restart(school, lesson):
    post = await lesson.post()
    assert STATEMENT in post.text
    assert "19" not in post.text
    assert "19" in lesson.teacher.last().text

    right = school.answer(await lesson.ann.reply(post, RIGHT))
    assert right.text.startswith("✅")
    assert "19" in right.text
    wrong = school.answer(await lesson.ben.reply(post, WRONG))
    assert wrong.text.startswith("❌")
    assert all(quoted in WRONG for quoted in re.findall("“(.*?)”", wrong.text))
    assert "“" in wrong.text

    proof = await lesson.post(PROOF, answer=None)
    first = school.answer(await lesson.ann.reply(proof, PAIRS))
    second = school.answer(await lesson.ben.reply(proof, PAIRS.upper()))
    assert first.text.startswith("⏳")
    assert second.text.startswith("⏳")

    await lesson.teacher.say("/review")
    card = lesson.teacher.last()
    assert PAIRS in card.text
    assert [text[0] for text in card.buttons[:2]] == ["✅", "❌"]
    await lesson.teacher.press(card, "✅")
    assert first.text.startswith("✅")
    assert second.text.startswith("✅")
    assert "Nothing awaits" in card.text

    await school.restart()
    third = school.answer(await lesson.cleo.reply(proof, PAIRS.replace(",", "")))
    assert third.text.startswith("✅")
    await lesson.teacher.press(wrong, "✅")
    assert wrong.text.startswith("✅")


async def test_the_store_keeps_raw_text_evaluator_version_and_who_labelled(school, lesson):
    await lesson.post()
    verdict = school.answer(await lesson.ann.say(f"#1   {RIGHT}", lesson.group))
    version = await school.db.value("SELECT version FROM evaluators")
    await lesson.teacher.press(verdict, "❌")

    assert await school.db.value("SELECT text FROM submission_messages") == f"#1   {RIGHT}"
    assert await school.db.value("SELECT evaluator_version FROM verdicts") == version
    assert await school.db.value("SELECT version FROM evaluators") != version
    label = await school.db.row("SELECT teacher_id, given_at FROM labels")
    assert tuple(label) == (lesson.teacher.id, school.clock.now())


async def test_the_console_link_makes_one_owner(closed_school, capsys):
    school = closed_school
    await school.start(owners=[])
    link = re.search(r"https://\S+", capsys.readouterr().out)[0]
    first, second = school.person("Fay"), school.person("Sam")

    await second.follow(link[:-1])
    assert "has been used" in second.last().text
    await first.follow(link)
    assert "now this bot's owner" in first.last().text
    await second.follow(link)
    assert "has been used" in second.last().text

    await school.restart()
    assert "t.me" not in capsys.readouterr().out
    group = await school.group(creator=first, teachers=[second])
    assert "owner" in school.answer(await second.say("/class", group)).text
    assert "is now a class" in school.answer(await first.say("/class", group)).text


async def test_class_says_what_to_change_when_the_bot_cannot_see(school):
    lesson = await open_class(school, bot="member")
    assert "/setprivacy" in school.last(lesson.group).text
    await school.owner.promote(lesson.group, BOT)
    assert "/setprivacy" not in school.answer(await school.owner.say("/class", lesson.group)).text


async def test_help_and_menus_differ_for_pupils_and_teachers(lesson):
    await lesson.ann.say("/start")
    await lesson.teacher.say("/help")
    assert "/progress" in lesson.ann.last().text
    assert "/review" not in lesson.ann.last().text
    assert "/review" in lesson.teacher.last().text
    assert {"problem", "review"} <= set(lesson.teacher.menu())
    assert "progress" in lesson.ann.menu()
    assert not {"problem", "review"} & set(lesson.ann.menu())


@pytest.mark.parametrize("language", LANGUAGES)
async def test_help_fits_a_phones_screen(school, language):
    lesson = await open_class(school, teacher=school.person("Tess", language=language))
    for person in (lesson.teacher, await lesson.pupil("Ola", language=language)):
        await person.say("/help")
        lines = [textwrap.wrap(line, 32) or [""] for line in person.last().text.splitlines()]
        assert sum(map(len, lines)) + 2 * len(person.last().keyboard) <= 22


async def test_each_button_of_the_help_does_what_its_command_does(school, lesson):
    teacher = lesson.teacher
    await lesson.ann.reply(await lesson.post(), RIGHT)
    await lesson.ann.say("/help")
    await teacher.say("/help")
    guide = teacher.last()
    for data in [button["callback_data"] for row in guide.keyboard for button in row]:
        assert "for teachers" in (await lesson.ann.press_data(lesson.ann.last(), data)).toast
        await teacher.press_data(guide, data)
        by_button = teacher.last()
        await teacher.say(data.replace("run:", "/"))
        assert by_button is not guide
        assert by_button.text.split()[:4] == teacher.last().text.split()[:4]
    assert "no longer works" in (await teacher.press_data(guide, "run:class")).toast


async def test_commands_in_the_wrong_place_or_unknown_are_explained(school, lesson):
    assert "private" in school.answer(await lesson.teacher.say("/review", lesson.group)).text
    await lesson.teacher.say("/class")
    assert "group" in lesson.teacher.last().text
    await lesson.ann.say("/frobnicate")
    assert "/help" in lesson.ann.last().text
    assert not school.replies(await lesson.ann.say("/frobnicate", lesson.group))
    await lesson.ann.say("/review")
    assert "for teachers" in lesson.ann.last().text
    stranger = school.person("Sam")
    await stranger.say("/review")
    assert "don't teach" in stranger.last().text


@pytest.mark.parametrize(("language", "word"), [("uk", "правильно"), ("ru", "верно")])
async def test_the_class_has_its_language_and_a_private_chat_the_pupils(
    closed_school, language, word
):
    school = closed_school
    await school.start(language=language)
    lesson = await open_class(school)
    post = await lesson.post()
    assert word in school.answer(await lesson.ann.reply(post, RIGHT)).text

    pole = await lesson.pupil("Ola", language="pl")
    for pupil, expected in ((lesson.ben, "correct"), (pole, word)):
        await pupil.follow(find_button(post, "")["url"])
        assert expected in school.answer(await pupil.say(RIGHT)).text


async def test_markup_emoji_and_the_longest_message_are_quoted_safely(school, lesson):
    post = await lesson.post("Is a<b & b<c enough for a<c? <b>Explain</b>.", answer=None)
    assert "<b>Explain</b>" in post.text
    pupil = await lesson.pupil("<3", "&amp;")
    text = ("Yes, since a<b and b<c give a<c 😀 & 2<3. " * 120)[:3990]
    text += "x" * (4096 - len(text.encode("utf-16-le")) // 2)
    verdict = school.answer(await pupil.reply(post, text))
    assert "<3 &amp;" in verdict.text

    await lesson.teacher.say("/review")
    card = lesson.teacher.last()
    assert "a<b and b<c give a<c 😀" in card.text
    await lesson.teacher.press(card, "whole")
    assert lesson.teacher.last().text == text
    await lesson.teacher.press(card, "✅")
    assert verdict.text.startswith("✅")


@pytest.mark.parametrize("broken", ["evaluator.Evaluator.grade", "evaluator.fit"])
async def test_a_crash_in_the_evaluator_sends_the_solution_to_the_teacher(
    school, lesson, monkeypatch, broken
):
    def crash(*arguments, **options):
        raise ZeroDivisionError

    monkeypatch.setattr(broken, crash)
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), WRONG))
    assert verdict.text.startswith("⏳")
    await lesson.teacher.say("/review")
    assert WRONG in lesson.teacher.last().text


async def test_a_corrupt_evaluator_is_rebuilt_from_the_labels(school, lesson):
    post = await lesson.post(answer=None)
    await lesson.teacher.press(school.answer(await lesson.ann.reply(post, RIGHT)), "✅")
    stored = await school.db.value("SELECT body FROM evaluators")
    async with school.db.transaction() as tx:
        await tx.execute("UPDATE evaluators SET body = substr(body, 1, 40)")
    await school.restart()

    assert school.answer(await lesson.ben.reply(post, RIGHT)).text.startswith("✅")
    assert await school.db.value("SELECT body FROM evaluators") == stored
