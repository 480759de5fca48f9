import re
import stat

import pytest

from evaluator import InputError
from importers import load_key
from importers.message import Participant
from importers.privacy.anonymiser import Anonymiser
from importers.privacy.pseudonyms import Pseudonyms
from tests.support.chats import KEY, import_script

NAMES = (
    *("Ольга Ковальська", "Дмитро Швець", "Serhii Bondarenko", "Екатерина Смирнова"),
    *("Will Turner", "Elizabeth O'Neill", "Микола 🚀", "Pascal Roy", "Марія Лев"),
)


@pytest.fixture
def anonymiser():
    people = [Participant(f"telegram:user77700{n}12", name) for n, name in enumerate(NAMES)]
    people.append(Participant("telegram:user5", "+380 50 111 22 33", ("night_owl7",)))
    return Anonymiser(KEY, people, ["Algebra 8B", "Algebra"])


@pytest.mark.parametrize(
    ("member", "forms"),
    [
        (0, "Ольго Ользі Олю Олею оля Олечка Olha Olga Olya Ковальської Kovalska ОЛЬГА"),
        (1, "Дмитре Дмитрові Дімою діма Митя Дмитрику Dmytro Dmitry Dima Швеця Shvets"),
        (2, "Сергій Сергію Сергієм Серьожа Сергей Sergey Serhiy Бондаренка Бондаренкові"),
        (3, "Катя Кате Катюшей Катерина Katya Смирновой Smirnova"),
        (5, "Liz lizzie Beth O'Neill O’Neill"),
        (6, "Миколо Миколою Колю Николай Mykola"),
    ],
)
def test_every_form_of_a_name_becomes_the_same_pseudonym(anonymiser, member, forms):
    pseudonym = anonymiser.pseudonym(f"telegram:user77700{member}12")
    found = {form: anonymiser.text(f"ну {form} 5") for form in forms.split()}
    assert found == dict.fromkeys(forms.split(), f"ну {pseudonym} 5")


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("ask Will Turner, or will turner", "ask P, or P"),
        ("will said 7, and so did beth", "P said 7, and so did P"),
        ("like WillTurner and #дмитрошвець", "like P and #P"),
        ("ask TurnerWill or will_turner", "ask P or [handle]"),
        ("thanks will!", "thanks P!"),
        ("Liz's way", "P's way"),
        ("сестра Зоряна допомогла", "сестра [name] допомогла"),
        ("казала Надія Василівна", "казала [name]"),
        ("Mrs Okonkwo said so", "Mrs [name] said so"),
        ("did it with Quillon", "did it with [name]"),
        ("5, as Zorblax said", "5, as [name] said"),
        ("x=5. Quillon Zorblax", "x=5. [name]"),
        ("7, Nathaniel Brown", "7, [name]"),
        ("I am serhii2011, my insta is sun_ray", "I am [handle], my insta is [handle]"),
        ("see @some_body and @night_owl7", "see [handle] and P"),
        ("a.b+c@mail.example.org.", "[email]."),
        ("https://x.org/a?b=night_owl7, t.me/ann", "[link], [link]"),
        ("+44 20 7946 0000 or (067) 123-45-67", "[phone] or [phone]"),
        ("0501112233", "[phone]"),
        ("x=5. 0671234567, 80671234567", "x=5. [phone], [phone]"),
        ("38 067 123 45 67, 067.123.45.67", "[phone], [phone]"),
        ("89161234567, 8(916)1234567, 916-123-45-67", "[phone], [phone], [phone]"),
        ("7*6=42 8 916 123-45-67", "7*6=42 [phone]"),
        ("0044 7700 900123", "[phone]"),
        ("тел 123-45-67", "тел [phone]"),
        ("5168742011112222 or 4149 **** **** 1234", "[card] or [card]"),
        ("card 3782 822463 10005", "card [card]"),
        ("8 916 123 45 67", "[phone]"),
        ("5168 7420 1111 2222", "[card]"),
        ("4111111111111111", "[card]"),
        ("UA213223130000026007233566001", "[card]"),
        ("in IMG_0042.jpg", "in [file]"),
        ("from algebra 8b", "from [chat]"),
        ("id 77700312", "id P"),
    ],
)
def test_people_and_contacts_go(anonymiser, text, hidden):
    assert re.sub(r"P-[0-9a-f]{6}", "P", anonymiser.text(text)) == hidden


@pytest.mark.parametrize(
    "text",
    [
        "it will be 12, by algebra",
        "Коли радіус кола 5, то в колі 31,4",
        "за теоремою Вієта і принципом Діріхле",
        "by Pascal's triangle",
        "with Kaprekar's method and by Euclid",
        "x_max = sqrt2025 and S_total = log10(100)",
        "Total Area = 12, so Final Answer 12",
        "9876543210 / 2 = 4938271605",
        "1 000 000 007 is prime",
        "2^50 = 1125899906842624",
        "12345678901+23456789012 = 35802467913",
        "1000 - 250 - 125 = 625",
        "0,123456789 and 3.14159265358979",
        "1024 2048 4096 8192",
        "tell 1000000 people that the ring has 1234567 atoms",
        "телега везёт 12345678 зёрен",
        "012 021 102 120 201 210",
        "1000**1000 and 4000000000000000",
        "5 10 15 20 25 30 35",
        "Оценка: не больше 7. Основна властивість дробу",
        "ліва частина, сьома дає трійку",
    ],
)
def test_mathematics_stays(anonymiser, text):
    assert anonymiser.text(text) == text


@pytest.mark.parametrize("number", ["89161234567", "5168742011112222"])
def test_a_number_that_the_problem_gives_stays_however_it_looks(anonymiser, number):
    statement = f"Is {number} prime?"
    assert anonymiser.statement(statement) == statement
    assert number in anonymiser.text(f"{number} is not", statement=statement)
    assert number not in anonymiser.text(f"{number} is not", statement="Is 91 prime?")


def test_a_teachers_phone_goes_from_a_statement(anonymiser):
    assert "555" not in anonymiser.statement("Find 2x if x is 7. Questions to 067 555 12 09")
    assert "555" not in anonymiser.statement("Find 2x if x is 7. Questions to 0675551209")


def test_a_problems_characters_stay_in_its_solutions(anonymiser):
    statement = "Ярина і Маша мають 10 слив. Скільки слив у Ярини?"
    assert anonymiser.statement(statement) == statement
    assert anonymiser.text("у Маші 4, Ярині 6", statement=statement) == "у Маші 4, Ярині 6"
    assert "Маші" not in anonymiser.text("списав у Маші")


def test_a_character_goes_when_a_pupil_is_called_that(anonymiser):
    anonymiser.roster.overhear("Машо, привіт")
    assert "Маша" not in anonymiser.statement("Маша має 10 слив.")
    assert "Дмитро" not in anonymiser.statement("Дмитро має 10 слив.")


def test_a_name_that_is_seldom_a_word_goes_unless_the_problem_uses_it():
    anonymiser = Anonymiser(KEY, [Participant("telegram:user1", "Daisy Reed")])
    assert "daisy" not in anonymiser.text("same as daisy i think")
    text = "each daisy has 21"
    assert anonymiser.text(text, statement="A daisy has 21 petals.") == text


def test_unknown_capitalised_words_are_listed(anonymiser):
    anonymiser.text("Then Zorblax came up, and Euler. 5+5=10. Quill")
    assert set(anonymiser.leftovers) == {"Zorblax", "Quill"}


def test_names_are_learnt_from_the_chat_and_can_be_added(tmp_path):
    script = """
        Ms Vale: Q1. Find 12 times 12.
        🦊: this is Ravindra Okoye from 7B
        Настя: хто шукав? Настя Завірюха
        Ann Hill >3: 12*12=144, Okoye helped, not ravindra, Завірюхи or Zorblax
    """
    [row], _ = import_script(tmp_path, script, teachers=["Vale"], hide=["Zorblax"])
    assert re.sub(r"P-\w+", "P", row.solution) == "12*12=144, P helped, not P, P or [name]"


def test_pseudonyms_depend_on_the_key_and_never_collide():
    pseudonyms = Pseudonyms(KEY)
    given = [pseudonyms.of(str(number)) for number in range(20_000)]
    assert len(set(given)) == len(given)
    assert max(map(len, given)) > len(given[0])  # some did collide at first
    assert Pseudonyms(KEY).of("7") == given[7] != Pseudonyms(b"another key").of("7")


def test_the_key_is_made_once_and_kept_private(tmp_path):
    path = tmp_path / "new" / "key"
    key = load_key(path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.write_bytes(b"\xef\xbb\xbf" + key + b"\r\n")
    assert load_key(path) == key
    assert list(path.parent.iterdir()) == [path]


def test_an_emptied_key_is_refused(tmp_path):
    (tmp_path / "key").touch()
    with pytest.raises(InputError, match="could be guessed"):
        load_key(tmp_path / "key")
