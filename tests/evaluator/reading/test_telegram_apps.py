import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.sandbox.apps import as_sent_by
from evaluator.reading.telegram_apps import Entity, entity_from_utf16, restore


def through(app, typed):
    text, raw = as_sent_by(app, typed)
    return restore(
        text, [entity_from_utf16(text, e["type"], e["offset"], e["length"]) for e in raw]
    )


def readings(restored):
    return [restored.text, *restored.other_readings]


@pytest.mark.parametrize(
    ("app", "typed"),
    [
        *(
            ("desktop", typed)
            for typed in [
                *("x<3", "x<35", "x <3", "-2<x<3", "2х+1<3", "Answer: x<3.5", "x>1 and x<3"),
                *("x>1, x<3", "|x|<3", "5<3x", "0<=x<3", "sin x<3/4", "AB<3", "so x<3 and y=2"),
                *("3(x+2)=12", "a) 13(x-1)=3(2-x)", "3(3(x+1)+2)", "(3(x+1))/2", "3( x + 2 )"),
                *("0,3(3)", "x>(a+1)", "12:-(3)=-4", "|x-8|=2", "|x-18|+|y-8|", "8|x|=16"),
                *("500:100:5=1", "2x<3(x+1)", "3(x+2)<3", "|x-8|<3", "🙂 3(x+2)\nx<3"),
            ]
        ),
        *(
            ("android", typed)
            for typed in [
                *("3**2+4**2=25", "🙂 x**2 + y**2", "(a+b)**2 = a**2+2ab+b**2+c**2", "2**n*2**m"),
                *("2 ** 3 + 4 ** 2", "10**-2+10**-3", "||2-9|-|10||", "||x|-1|=||y|-2|"),
                *("AB||CD, BC||AD", "a || b and b || c", "|a||b|=|c||d|", "3 + __ = 7, __ + 2 = 5"),
            ]
        ),
    ],
)
def test_mathematics_is_restored(app, typed):
    assert as_sent_by(app, typed)[0] != typed
    assert readings(through(app, typed)) == [typed]


@pytest.mark.parametrize(
    "text",
    [
        *("221-101=120❤️", "thanks❤️", "I ❤️ maths", "love u❤️", "120❤️", "x=2❤️", "x>5❤️", "❤️"),
        *("Answer: 120 m❤️", "x❤️❤️", "не знаю😔", "не знаю😔)", "(it is 5😔)", "😔 b) 5"),
        *("|x|=5😳", "what😳", "=120💯", "💯", "Відповідь — 5", "x — кількість", "221—101=120"),
        *("for 5—7 years", "12 — 5 = 7", "12 — 5 = 8", "Привіт❤️221-101=120", "x = 1/2❤️"),
    ],
)
def test_an_emoji_or_dash_that_was_meant_stays(text):
    assert readings(restore(text)) == [text]


@pytest.mark.parametrize(
    ("app", "typed", "both"),
    [
        ("desktop", "5--3=8", ["5--3=8", "5—3=8"]),
        ("desktop", "Calculate 5--3", ["Calculate 5—3", "Calculate 5--3"]),
        ("desktop", "2<3", ["2❤️", "2<3"]),
        ("android", "4**5**6", ["4**5**6", "456"]),
        ("android", "x~~3.1, y~~2.7", ["x~~3.1, y~~2.7", "x2.7"]),
    ],
)
def test_two_readings_that_make_sense_are_both_given(app, typed, both):
    assert readings(through(app, typed)) == both


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("221-101=~~130~~120", "221-101=120"),
        ("~~x❤️~~x=4", "x=4"),
        ("**Answer:** 5", "Answer: 5"),
        ("it is **56**km", "it is 56km"),
        ("a) **12** b) 5", "a) 12 b) 5"),
        ("un**believ**able __really__", "unbelievable really"),
    ],
)
def test_formatting_that_was_meant_adds_no_signs(typed, meant):
    assert readings(through("android", typed)) == [meant]


@pytest.mark.parametrize("hidden", ["42", "|x|=3", "2|x|=6", "2|-x|", "x = 3**2+4**2"])
def test_a_spoiler_keeps_its_place(hidden):
    restored = through("android", f"🙂 ~~no~~ 2**2+3**2? Hint: || {hidden} || ok")
    assert [restored.text[slice(*each.span)].strip() for each in restored.spoilers] == [hidden]


def test_a_link_keeps_its_place():
    restored = restore("😔x+2) here", [Entity("text_link", (6, 10), "https://example.org")])
    assert restored.links == (Entity("text_link", (7, 11), "https://example.org"),)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(["desktop", "android"]), st.text("x38<>(|)*~_-=: \n🙂", max_size=30))
def test_any_text_keeps_its_spans_within_it(app, typed):
    restored = through(app, typed)
    assert all(0 <= each.span[0] < each.span[1] <= len(restored.text) for each in restored.spoilers)
    assert restored.text not in restored.other_readings
