"""Measures, money and clock times."""

import pytest

from evaluator.reading import Match
from tests.evaluator.reading.reader import cases, match

SAME = {
    "90°": ["π/2 rad"],
    "12 см²": ["12 cм²", "S=3*4=12(см2)"],
    "20 °C": ["20 degrees Celsius", "20C", "20°"],
    "March 5": ["5 March", "5th of March", "5 березня"],
    "150 cm": [
        "1.5 m", "1,5 м", "150см", "1 m 50 cm", "1м 50см", "1500 mm", "150", "15 дм",
        "150 centimeters", "півтора метра",
    ],
    "2.5 kg": ["2500 g", "2 кг 500 г", "2,5 кілограми", "2.5 KG", "2,5кг.", "two and a half kilos"],
    "90 min": [
        "1.5 h", "1 h 30 min", "1 год 30 хв", "1 ч 30 мин", "полтора часа", "1h30", "1hr 30mins",
        "an hour and a half", "1 hour and 30 minutes", "1 год. 30 хв.", "5400 s", "1h 30m",
    ],
    "30 min": ["half an hour", "пів години", "півгодини", "полчаса", "1/2 hour", "0,5 год"],
    "36 m²": [
        "36 m^2", "36 m2", "36 sq m", "36 square metres", "36 кв. м", "36 кв.м", "36 м²",
        "36 метрів квадратних", r"36\text{ m}^2", "360000 cm²", "36 м кв",
    ],
    "8 cm³": ["8 cm^3", "8 куб. см", "8 см3", "8 ml", "8 cubic centimetres"],
    "2 l": ["2000 мл", "2 дм³", "2L", "2 літри"],
    "72 km/h": [
        "20 m/s", "72 км/год", "72 км/ч", "72 kph", "72 km per hour", "72 км в час",
        "72 кілометри за годину", "72 km an hour",
    ],
    "$4.50": [
        "4.5", "$4.5", "4.50$", "450 cents", "4 dollars 50 cents", "4 dollars and 50 cents", "450¢",
        "USD 4.50", "US$4.50",
    ],
    "£1.20": ["120p", "£1.20p", "1.20 pounds", "1 pound 20"],
    "12,50 грн": ["12 грн 50 коп", "12.5 гривень", "₴12,50", "12,5грн", "12 грн. 50 коп."],
    "45°": ["45 degrees", "45 градусів", "45º", r"45^{\circ}", "45"],
    "3 ft": ["36 inches", "1 yard", "36 in"],
    "2 days": ["48 hours", "2 доби", "двое суток"],
    "3 т": ["3000 кг", "30 ц"],
    "2 га": ["20000 м²", "200 соток"],
}  # fmt: skip
WRONG_UNIT = {
    "20 °C": ["20°F"],
    "40 cm": ["40 km", "40 м", "40 kg", "40 cm²", "40 mm", "40 хвилин", "$40"],
    "12 m²": ["12 m", "12 м³", "12 cm^2"],
    "5 h": ["5 min", "5 секунд", "5 days"],
    "60 km/h": ["60 m/s", "60 км", "60 mph"],
    "$3": ["3 cents", "£3", "3%"],
    "0.2": ["0.2%"],
    "7 кг": ["7 г", "7 л"],
}
SAME_TIME = {
    "14:30": [
        "2:30 pm", "2:30PM", "2.30pm", "2:30 p.m.", "14.30", "о 14:30", "в 14-30", "14 год 30 хв",
        "half past two", "2:30", "14:30:00", "14h30",
    ],
    "9:05": ["09:05", "9:05 am", "five past nine", "о 9:05 ранку"],
    "12:00": ["noon", "12 pm", "12 o'clock", "опівдні", "в 12 часов", "at 12"],
    "7:45 pm": ["19:45", "quarter to eight", "a quarter to 8", "7:45 вечора"],
    "00:15": ["12:15 am", "0:15"],
}  # fmt: skip
OTHER_TIME = {
    "March 5": ["5 April", "March 6", "5 мая"],
    "13:00": ["14:00", "1:00 am", "13:01", "12:00"],
    "10:20": ["5:10", "20:10", "10:02"],
    "8:00 am": ["8:00 pm", "20:00"],
}


@pytest.mark.parametrize(("key", "solution"), cases(SAME) + cases(SAME_TIME))
def test_one_amount_in_other_units_is_right(key, solution):
    assert match(key, solution) is Match.EQUAL


@pytest.mark.parametrize(("key", "solution"), cases(WRONG_UNIT))
def test_the_right_number_of_the_wrong_unit_is_named_so(key, solution):
    assert match(key, solution) is Match.WRONG_UNIT


@pytest.mark.parametrize(
    ("key", "solution"), [*cases(OTHER_TIME), ("90 min", "1.30 h"), ("1 m²", "100 cm²")]
)
def test_another_time_or_a_bad_conversion_is_wrong(key, solution):
    assert match(key, solution) is Match.WRONG_VALUE


@pytest.mark.parametrize(
    ("statement", "key", "solution", "expected"),
    [
        ("A lap is 400 m. How many kilometres are 5 laps?", "2", "2000 m", Match.EQUAL),
        ("A lap is 400 m. How many kilometres are 5 laps?", "2", "2 m", Match.WRONG_UNIT),
        ("Урок триває 45 хв. Скільки годин тривають 4 уроки?", "3", "180 хв", Match.EQUAL),
        ("Урок длится 45 мин. Сколько часов длятся 4 урока?", "3", "3 минуты", Match.WRONG_UNIT),
        ("A side is 5 cm. Find the area in square centimetres.", "25", "25 cm", Match.WRONG_UNIT),
        ("3 of 12 pupils walk. What percentage walk?", "25", "25%", Match.EQUAL),
        ("3 of 12 pupils walk. What is the probability?", "1/4", "25%", Match.EQUAL),
        ("Half of 50 pupils walk. How many pupils walk?", "25", "25%", Match.WRONG_UNIT),
        (
            "40% passed in May, twice that in June. What is the pass rate?",
            "80",
            "0.8 (80%)",
            Match.EQUAL,
        ),
        ("What is 15% of 200?", "30", "30%", Match.WRONG_UNIT),
        ("He runs 36 km in 1 h. Give his speed (m/s).", "10 m/s", "10 m/s", Match.EQUAL),
        ("A pen is 60p. How much are 3 pens?", "1.80", "180p", Match.EQUAL),
        ("A film runs from 6:10 to 7:40. How long is it?", "90 minutes", "1:30", Match.EQUAL),
    ],
)
def test_the_statement_supplies_the_unit_that_the_key_lacks(statement, key, solution, expected):
    assert match(key, solution, statement) is expected
