"""The teacher's queue: cards, groups, comments, appeals, questions, digests, spot checks."""

import pytest

import evaluator
from bot.classroom.grading import marking
from tests.support.actors import find_button
from tests.support.lesson import RIGHT, WRONG

OTHER_RIGHT = "She has 48-29=19 rolls now"


async def review(teacher):
    await teacher.say("/review")
    return teacher.last()


@pytest.fixture
async def colleague(school, lesson):
    teacher = await lesson.pupil("Tess")
    await school.owner.promote(lesson.group, teacher)
    await teacher.say("/start")
    return teacher


async def test_the_card_moves_on_in_place_and_a_stale_press_labels_nothing(school, lesson):
    post = await lesson.post(answer=None)
    await lesson.ann.reply(post, WRONG)
    second = school.answer(await lesson.ben.reply(post, RIGHT))
    card = await review(lesson.teacher)
    first_name = "Ann Lee" if "Ann Lee" in card.text else "Ben Okafor"
    data = find_button(card, "❌")["callback_data"]
    async with school.at_once():
        await lesson.teacher.press_data(card, data)
        await lesson.teacher.press_data(card, data)
    await lesson.teacher.press_data(card, data)
    assert lesson.teacher.last() is card
    assert first_name not in card.text
    assert await school.db.value("SELECT count(*) FROM labels") == 1

    await lesson.teacher.press(card, "Undo")
    assert first_name in card.text
    assert second.text.startswith("⏳")


async def test_the_commonest_answer_comes_first_and_appeals_before_it(school, lesson):
    known = await lesson.post()
    crossed = school.answer(await lesson.cleo.reply(known, WRONG))
    post = await lesson.post(answer=None)
    await lesson.cleo.reply(post, "48 + 29 = 77 rolls")
    await lesson.ann.reply(post, RIGHT)
    await lesson.ben.reply(post, OTHER_RIGHT)
    assert "=19" in (await review(lesson.teacher)).text.replace(" ", "")

    await lesson.cleo.press(crossed, "I disagree")
    card = await review(lesson.teacher)
    assert "Cleo Marsh asks you to look again" in card.text
    assert "My guess: incorrect" in card.text
    assert card.marked("underline")


async def test_skipped_solutions_come_back_with_the_next_review(lesson):
    await lesson.ann.reply(await lesson.post(answer=None), RIGHT)
    card = await review(lesson.teacher)
    await lesson.teacher.press(card, "Skip")
    assert "skipped" in card.text
    assert RIGHT in (await review(lesson.teacher)).text


async def test_like_solutions_show_their_differences_and_take_one_tap(school, lesson):
    post = await lesson.post(answer=None)
    texts = {lesson.ann: RIGHT, lesson.ben: RIGHT.replace("rolls", "buns"), lesson.cleo: WRONG}
    verdicts = [school.answer(await pupil.reply(post, text)) for pupil, text in texts.items()]
    card = await review(lesson.teacher)
    assert "buns" in [text.strip() for text in card.marked("bold")]
    await lesson.teacher.press(card, "All 2 ✅")
    assert ["Checked by your teacher" in verdict.text for verdict in verdicts] == [
        True,
        True,
        False,
    ]

    await lesson.teacher.press(card, "Undo")
    assert [verdict.text[0] for verdict in verdicts] == ["⏳"] * 3


async def test_a_solution_that_grew_under_the_card_must_be_seen_again(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(answer=None), "48 - 29 = 19"))
    card = await review(lesson.teacher)
    await lesson.ann.say("19 + 15 = 34", lesson.group)
    assert "added to this" in (await lesson.teacher.press(card, "✅")).toast
    assert "19 + 15 = 34" in card.text
    assert verdict.text.startswith("⏳")


async def test_co_teachers_get_different_cards(lesson, colleague):
    post = await lesson.post(answer=None)
    await lesson.ann.reply(post, RIGHT)
    await lesson.ben.reply(post, WRONG)
    cards = [await review(lesson.teacher), await review(colleague)]
    assert sorted(RIGHT in card.text for card in cards) == [False, True]
    assert sorted(WRONG in card.text for card in cards) == [False, True]


async def test_the_slower_co_teacher_does_not_overwrite(school, lesson, colleague):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(answer=None), RIGHT))
    slow = await review(lesson.teacher)
    await school.advance(minutes=10)
    await colleague.press(await review(colleague), "✅")
    assert "already marked" in (await lesson.teacher.press(slow, "❌")).toast
    assert verdict.text.startswith("✅")


async def test_a_card_is_for_its_teacher_alone(school, lesson):
    await lesson.ann.reply(await lesson.post(answer=None), RIGHT)
    data = find_button(await review(lesson.teacher), "✅")["callback_data"]
    press = await lesson.ann.press_data(school.last(lesson.group), data)
    assert "Only this class's teachers" in press.toast
    assert not await school.db.value("SELECT count(*) FROM labels")


async def test_a_comment_reaches_the_pupil_and_is_offered_for_the_same_mistake(school, lesson):
    post = await lesson.post()
    first = await lesson.ann.reply(post, WRONG)
    await lesson.ann.press(school.answer(first), "I disagree")
    card = await review(lesson.teacher)
    await lesson.teacher.reply(card, "Pies are <not> rolls.")
    assert "Pies are <not> rolls." in school.replies(first)[-1].text
    await lesson.teacher.press(card, "❌")

    await lesson.cleo.reply(post, "48 - 29 = 21 rolls")
    second = await lesson.ben.reply(post, "There are 48 + 15 - 29 = 34 rolls")
    card = await review(lesson.teacher)
    assert "Ben Okafor" in card.text
    await lesson.teacher.press(card, "Send that comment")
    assert "Pies are <not> rolls." in school.replies(second)[-1].text
    assert "Nothing awaits" in card.text


async def test_an_appeal_carries_the_whole_exchange_and_is_heard_once(school, lesson):
    post = await lesson.post()
    await lesson.ann.say("/start")
    await lesson.ann.reply(post, "48 + 29 = 77 rolls")
    verdict = school.answer(await lesson.ann.reply(post, WRONG))
    data = find_button(verdict, "I disagree")["callback_data"]
    assert "Only the pupil" in (await lesson.ben.press_data(verdict, data)).toast
    await lesson.ann.press_data(verdict, data)
    assert "already" in (await lesson.ann.press_data(verdict, data)).toast
    await lesson.ann.reply(verdict, "I thought that pies count")

    card = await review(lesson.teacher)
    assert all(text in card.text for text in (WRONG, "48 + 29 = 77", "pies count"))
    await lesson.teacher.press(card, "❌")
    assert "has looked at it again" in verdict.text
    assert "looked at your solution again" in lesson.ann.last().text
    assert not any("disagree" in text for text in verdict.buttons)
    assert "looked at this one" in (await lesson.ann.press_data(verdict, data)).toast


@pytest.mark.parametrize(
    "protest",
    ["Не згодна!", "but thats right!", "the bot is wrong", "але ж це правильно", "бот ошибся"],
)
async def test_a_typed_disagreement_is_an_appeal(school, lesson, protest):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), WRONG))
    await lesson.ann.reply(verdict, protest)
    card = await review(lesson.teacher)
    assert all(text in card.text for text in ("look again", protest))


async def test_other_words_under_a_verdict_reach_the_teacher_and_change_no_solution(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), WRONG))
    await lesson.ann.reply(verdict, "granny helped me with it")
    await lesson.ann.press(school.last(lesson.group), "A question")
    assert await school.db.value("SELECT text FROM submissions WHERE attempt") == WRONG
    assert "granny helped" in (await review(lesson.teacher)).text


async def test_a_pupil_asked_for_more_can_call_the_teacher_and_still_go_on(school, lesson):
    verdict = school.answer(await lesson.ann.reply(await lesson.post(), "19"))
    await lesson.ann.press(verdict, "Ask the teacher")
    assert "look again" in (await review(lesson.teacher)).text
    assert school.answer(await lesson.ann.reply(verdict, RIGHT)).text.startswith("✅")


async def test_a_reply_to_the_news_of_a_verdict_is_about_that_problem(school, lesson):
    post = await lesson.post(answer=None)
    await lesson.post("What is 15% of 80?", "12")
    await lesson.ann.say("/start")
    await lesson.teacher.press(school.answer(await lesson.ann.reply(post, WRONG)), "❌")
    await lesson.ann.reply(lesson.ann.last(), "What did I miss?")
    assert "#1: I have passed your question" in lesson.ann.last().text


async def test_a_question_goes_to_the_teacher_and_the_reply_comes_back(school, lesson):
    post = await lesson.post()
    await lesson.ann.press(post, "Solve privately")
    question = await lesson.ann.say("Do we count the pies too?")
    assert "passed your question" in school.answer(question).text
    card = await review(lesson.teacher)
    assert "Do we count the pies too?" in card.text
    await lesson.teacher.reply(card, "Read it again.")
    assert "Read it again." in lesson.ann.last().text
    assert "Nothing awaits" in card.text


async def test_a_question_can_be_dismissed_answered_in_person_or_be_a_solution(school, lesson):
    post = await lesson.post()
    await lesson.teacher.reply(await lesson.ann.reply(post, "When is this due?"), "On Friday.")
    await lesson.ben.reply(post, "Can we use a calculator?")
    doubtful = await lesson.cleo.reply(post, "Do we just take away the ones she sold?")
    card = await review(lesson.teacher)
    assert "calculator" in card.text
    await lesson.teacher.press(card, "No reply needed")
    await lesson.teacher.press(card, "It is a solution")
    assert "My guess" in card.text
    await lesson.teacher.press(card, "✅")
    assert school.answer(doubtful).text.startswith("✅")


async def test_one_digest_is_kept_current_until_the_teacher_acts(school, lesson):
    post = await lesson.post(answer=None)
    before = len(lesson.teacher.received())
    await lesson.ann.reply(post, RIGHT)
    await lesson.ben.reply(post, WRONG)
    await school.advance(minutes=3)
    await lesson.cleo.reply(post, "48 + 29 = 77 rolls")
    await school.advance(minutes=3)
    [digest] = lesson.teacher.received()[before:]
    assert "3 messages" in digest.text

    await lesson.teacher.press(digest, "Review")
    card = lesson.teacher.last()
    assert digest.deleted
    await (await lesson.pupil("Dan")).reply(post, "48 - 15 = 33. Answer: 33 rolls")
    await school.advance(minutes=3)
    assert lesson.teacher.last() not in (digest, card)
    assert "4 messages" in lesson.teacher.last().text


async def test_a_sure_verdict_can_come_up_as_a_spot_check(school, lesson, monkeypatch):
    monkeypatch.setattr(marking, "SPOT_CHECK_SHARE", 1)
    await lesson.ann.reply(await lesson.post(), RIGHT)
    last = lesson.teacher.last()
    await school.advance(minutes=10)
    assert lesson.teacher.last() is last

    card = await review(lesson.teacher)
    assert "spot check" in card.text
    await lesson.teacher.press(card, "✅")
    assert await school.db.value("SELECT checked FROM labels") == "correct"


async def test_after_several_overruled_verdicts_the_bot_asks(school, lesson):
    post = await lesson.post()
    texts = (RIGHT, OTHER_RIGHT, "Rolls left: 48 - 29 = 19")
    for verdict in [school.answer(await lesson.ann.reply(post, text)) for text in texts]:
        assert verdict.text.startswith("✅")
        await lesson.teacher.press(verdict, "❌")
    assert school.answer(await lesson.ben.reply(post, "48 - 29 = 25")).text.startswith("⏳")


async def test_labels_given_elsewhere_bring_a_digest_down_and_take_it_away(
    school, lesson, colleague
):
    post = await lesson.post(answer=None)
    first = school.answer(await lesson.ann.reply(post, RIGHT))
    proof = await lesson.post("Why is the sum of two odd numbers even?", answer=None)
    second = school.answer(await lesson.ben.reply(proof, "Because the two odd ones make a pair"))
    await school.advance(minutes=3)
    digest = colleague.last()
    assert "2 messages" in digest.text

    await lesson.teacher.press(first, "✅")
    await school.advance(minutes=3)
    assert "1 message " in digest.text
    await lesson.teacher.press(second, "✅")
    await school.advance(minutes=3)
    assert digest.deleted


async def test_a_group_label_passes_over_one_that_a_colleague_marked(school, lesson, colleague):
    post = await lesson.post(answer=None)
    first = school.answer(await lesson.ann.reply(post, RIGHT))
    second = school.answer(await lesson.ben.reply(post, RIGHT.replace("rolls", "buns")))
    card = await review(lesson.teacher)
    await colleague.press(second, "❌")
    data = find_button(card, "All 2 ✅")["callback_data"]
    for _ in range(2):
        await lesson.teacher.press_data(card, data)
    assert (first.text[0], second.text[0]) == ("✅", "❌")
    assert await school.db.value("SELECT count(*) FROM labels") == 2


async def test_a_card_with_nothing_to_go_by_makes_no_guess(lesson):
    await lesson.ann.reply(await lesson.post(answer=None), RIGHT)
    assert "No guess yet" in (await review(lesson.teacher)).text


async def test_a_comment_goes_to_the_group_only_if_its_pupil_has_no_private_chat(school, lesson):
    post = await lesson.post(answer=None)
    solution = await lesson.ann.reply(post, WRONG)
    assert "will appear in the group" in (await review(lesson.teacher)).text

    await lesson.ann.say("/start")
    card = await review(lesson.teacher)
    assert "will appear in the group" not in card.text
    await lesson.teacher.reply(card, "Leave the pies out.")
    assert all(text in lesson.ann.last().text for text in (WRONG, "Leave the pies out."))
    assert "pies out" not in lesson.ben.seen_text()
    assert len(school.replies(solution)) == 1

    await lesson.ann.reply(lesson.ann.last(), "Why do they not count?")
    await lesson.teacher.press(card, "❌")
    assert "Why do they not count?" in card.text


async def test_a_teacher_can_mark_first_and_explain_afterwards(school, lesson):
    first = await lesson.ann.reply(await lesson.post(answer=None), WRONG)
    second = await lesson.ben.reply(await lesson.post(answer=None), WRONG)
    card = await review(lesson.teacher)
    await lesson.teacher.press(card, "❌")
    data = find_button(card, "Write to Ann")["callback_data"]
    assert "teachers" in (await lesson.cleo.press_data(school.answer(first), data)).toast
    await lesson.teacher.press_data(card, data)
    await lesson.teacher.say("Count only the rolls.")
    assert "Count only the rolls." in school.replies(first)[-1].text

    await lesson.teacher.press(card, "❌")
    assert "Nothing awaits" in card.text
    await lesson.teacher.reply(card, "Pies are not rolls.")
    assert "Pies are not rolls." in school.replies(second)[-1].text
    await lesson.teacher.say("A note to myself")
    assert "note to myself" not in lesson.ann.seen_text()


async def test_what_cannot_be_a_comment_is_not_passed_on(school, lesson):
    solution = await lesson.ann.reply(await lesson.post(answer=None), RIGHT)
    card = await review(lesson.teacher)
    for text, refusal in (("5-", "looks like a mark"), ("long " * 800, "at most 3,500")):
        await lesson.teacher.reply(card, text)
        assert refusal in lesson.teacher.last().text
    await lesson.teacher.send_file("notes.odt", b"notes", reply_to=card, caption="See this")
    assert "only text" in lesson.teacher.last().text
    assert school.answer(solution).text.startswith("⏳")


async def test_in_private_an_appeal_needs_no_reply_and_holds_up_no_new_attempt(school, lesson):
    await lesson.ann.press(await lesson.post(), "Solve privately")
    await lesson.ann.say(WRONG)
    await lesson.ann.say("I don't agree")
    assert "will take a look" in lesson.ann.last().text
    await lesson.ann.say("my mum says it is fine")
    assert "passed that to your teacher" in lesson.ann.last().text
    assert school.answer(await lesson.ann.say(RIGHT)).text.startswith("✅")
    card = await review(lesson.teacher)
    assert all(text in card.text for text in ("look again", "my mum says", RIGHT))


async def test_a_verdict_that_new_labels_put_in_doubt_stands_until_the_teacher_looks(
    school, lesson
):
    post = await lesson.post(answer="21")
    texts = (RIGHT, OTHER_RIGHT, "Rolls left: 48 - 29 = 19", "19 rolls, because 48 - 29 = 19")
    *overruled, doubted = [school.answer(await lesson.ann.reply(post, text)) for text in texts]
    assert doubted.text.startswith("❌")
    for verdict in overruled:
        await lesson.teacher.press(verdict, "✅")
    assert doubted.text.startswith("❌")
    card = await review(lesson.teacher)
    assert "now doubt" in card.text
    await lesson.teacher.press(card, "✅")
    assert doubted.text.startswith("✅")


async def test_a_comment_made_before_any_label_is_offered_later_too(school, lesson):
    post = await lesson.post(answer=None)
    await lesson.ann.reply(post, WRONG)
    await lesson.teacher.reply(card := await review(lesson.teacher), "Pies are not rolls.")
    await lesson.teacher.press(card, "❌")
    await lesson.teacher.press(school.answer(await lesson.cleo.reply(post, RIGHT)), "✅")

    second = await lesson.ben.reply(post, "48 + 15 = 63 and 63 - 29 = 34")
    card = await review(lesson.teacher)
    data = find_button(card, "Send that comment")["callback_data"]
    for _ in range(2):
        await lesson.teacher.press_data(card, data)
    assert sum("Pies are not rolls." in reply.text for reply in school.replies(second)) == 1


async def test_the_bot_wins_trust_back_by_guesses_that_the_teacher_confirms(
    school, lesson, monkeypatch
):
    def grade(self, text, **_):
        """Right 98% of the time: enough at the class's target, and not after a miss."""
        return evaluator.Verdict(1, 0.98, sure=self.options.target_agreement <= 0.98)

    monkeypatch.setattr(evaluator.Evaluator, "grade", grade)
    post = await lesson.post()
    signs = ""
    for pupil, label in enumerate("❌✅✅✅✅"):
        sent = await (await lesson.pupil("Ola")).reply(
            post, f"{RIGHT}, and 1 + {pupil} = {pupil + 1}"
        )
        signs += school.answer(sent).text[0]
        await lesson.teacher.press(school.answer(sent), label)
    assert signs == "✅⏳⏳⏳✅"
