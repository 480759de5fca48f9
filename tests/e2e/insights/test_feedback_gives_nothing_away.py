"""While a problem is open, the bot's feedback holds no value that the pupil has not written."""

import re

import pytest

PROBLEMS = [
    (
        "Solve x² − 19x + 84 = 0.",
        "7; 12",
        "D = 361 − 336 = 25, x = (19 ± 5)/2, so x = 12 or x = 7.",
        {"sign": "D=361+336=697\nx=(19±√697)/2\nAnswer: x=(19±√697)/2", "lost": "Answer: x = 12"},
    ),
    (
        "Solve 23 − 4x > 91.",
        "x < −17",
        "−4x > 68, so x < −17.",
        {"sign": "4x > 114\nAnswer: x > 28.5", "slip": "-4x > 64\nAnswer: x < -16"},
    ),
    (
        "A shop had 288 eggs and sold 215. It packed the rest and 23 more in boxes of 6. "
        "How many boxes did it fill?",
        "16",
        "288 − 215 = 73, 73 + 23 = 96, 96 ÷ 6 = 16.",
        {
            "copied": "288 - 251 = 37, 37 + 23 = 60, 60 / 6 = 10. Answer: 10",
            "slip": "288 - 215 = 67, 67 + 23 = 90, 90 / 6 = 15. Answer: 15",
            "begun": "288 - 215 = 73",
        },
    ),
]


def numbers(text):
    return set(re.findall(r"\d+(?:\.\d+)?", text))


@pytest.mark.parametrize("privately", [False, True])
@pytest.mark.parametrize(("statement", "answer", "solution", "tries"), PROBLEMS)
async def test_feedback_holds_only_the_pupils_own_numbers(
    school, lesson, statement, answer, solution, tries, privately
):
    post = await lesson.post(statement, answer, solution)
    headlines = ""
    for pupil, text in zip((lesson.ann, lesson.ben, lesson.cleo), tries.values(), strict=False):
        await pupil.say("/start")
        before = [*school.sent(lesson.group), *pupil.received()]
        await (pupil.say(f"#1 {text}") if privately else pupil.reply(post, text))
        said = [m for m in (*school.sent(lesson.group), *pupil.received()) if m not in before]
        assert said
        for message in said:
            shown = " ".join([message.text, *message.buttons]).replace("#1", "")
            assert numbers(shown) <= numbers(text), shown
            headlines += message.text
    assert "❌" in headlines
    assert numbers(post.text.replace("#1", "")) <= numbers(statement)
