import pytest

from importers.threads.remarks import read_verdict
from importers.vocabulary import Vocabulary

VOCABULARY = Vocabulary()

CORRECT = [
    *("+", "👍🏽", "✔️", "Yes!", "Spot on", "That’s right.", "No mistakes", "Правильно!", "ВІРНО"),
    *("Да.", "Зачёт", "Помилок немає", "Correct, but write the units next time", "Так, молодець"),
    *(
        "The answer is correct",
        "I take that back, it's correct",
        "+ але охайніше",
        "Всё верно",
        "Тут не посперечаєшся ✔️",
        "Помилок не бачу",
        "Не просто правильно, а красиво",
        "Верно, ошибки нет",
        "Верно, только пиши аккуратнее",
    ),
]
INCORRECT = [
    *("-", "−", "❌", "No.", "not quite right", "That isn't correct", "Не зовсім", "не вірно"),
    *("Не совсем верно", "Майже", "Good try, but no", "Молодець, але є помилка", "Not right"),
    *("Right idea, but 7×8 is 56", "Ответ верный, но в решении ошибка", "Подумай ще", "нет"),
    *("Sorry, I spoke too soon: wrong", "Ні, не так", "Neither is right"),
]
NEITHER = [
    *(
        "",
        "±",
        "+-",
        "🤔",
        "Good question",
        "Is that correct?",
        "Use a right angle",
        "2+2",
        "5 - 3",
    ),
    *("Якщо правильно порахуєш, побачиш", "Це правильний трикутник", "No calculators today"),
    *("I'll check tomorrow", "Right idea", "Nearly perfect", "Правильно не все", "Так як у класі"),
    *("Верно только наполовину", "Half of it is correct", "Да, а дальше?"),
    *("The first half is correct, the second is not", "Уравнение составил верно, а решил нет"),
    *("Your diagram is correct", "Correct until the last step", "Правильно тільки перше"),
    *("Ти правильно знайшов площу, тепер знайди периметр", "Good, now finish it", "Так, а далі?"),
    *("Поки що все правильно, продовжуй", "Правильно склав рівняння, а розв'язав ні"),
    *("Correct. Wrong.", "Це неправильний дріб", "The answer is correct but where is the working?"),
]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [(t, True) for t in CORRECT] + [(t, False) for t in INCORRECT] + [(t, None) for t in NEITHER],
)
def test_a_reply_is_read(text, verdict):
    assert read_verdict(text, VOCABULARY) is verdict


@pytest.mark.parametrize("text", ["Не можу сказати, що це правильно", "Не сказала б, що вірно"])
def test_a_negation_reaches_into_the_clause_that_it_governs(text):
    assert read_verdict(text, VOCABULARY) is not True


def test_a_school_adds_its_own_words_and_they_can_be_negated():
    own = Vocabulary(correct=["kudos", "зач*"], incorrect=["see me", "🔥"])
    texts = ("Kudos!", "зачётно", "not kudos", "See me", "🔥")
    assert [read_verdict(text, own) for text in texts] == [True, True, False, False, False]
    assert read_verdict("Kudos!", VOCABULARY) is None


def test_alone_means_that_nothing_else_is_said():
    assert read_verdict("no, use a ruler", VOCABULARY) is False
    assert read_verdict("no, use a ruler", VOCABULARY, alone=True) is None
    assert read_verdict("не зовсім", VOCABULARY, alone=True) is False
