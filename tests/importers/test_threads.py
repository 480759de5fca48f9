"""One situation a test. The notation of the scripts is in tests/support/chats.py."""

import json
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluator import InputError
from importers import ChatImport, ImportOptions
from importers.threads import conversation
from importers.threads.records import Skip
from tests.support.chats import KEY, import_script, telegram_export

PENS = "Ms Vale: Q1. Twelve pens cost 84 pence. How much do 15 pens cost?\n"
BOTH = (
    PENS[:-1] + "⏎Q2. A tank holds 360 litres and loses 45 litres an hour. When will it be empty?\n"
)
ANN = "Ann Hill: 84/12=7, 7*15=105\n"
BEN = "Ben Ross: 84+15=99\n"


@pytest.fixture
def rows_of(tmp_path):
    def rows(script, **options):
        found, _ = import_script(tmp_path, script, teachers=["Ms Vale"], **options)
        return [row for row in found if row.solution]

    return rows


@pytest.mark.parametrize(
    ("script", "labels"),
    [
        (ANN + "Ms Vale >1: +", [(True, "reply")]),
        (ANN + "Ms Vale: −", [(False, "next_message")]),
        (ANN[:-1] + " {Ms Vale 👍}", [(True, "reaction")]),
        (ANN + BEN + "Ms Vale: Ann yes, Ben no", [(True, "name"), (False, "name")]),
        (ANN + BEN + "Ms Vale: Ann + Ben -", [(True, "name"), (False, "name")]),
        (ANN + BEN + "Ms Vale: Annie is right. Ben too", [(True, "name"), (True, "name")]),
        (ANN + BEN + "Ms Vale: both wrong", [(False, "group"), (False, "group")]),
        (ANN + BEN + "Ms Vale: Ben, not quite, ask Ann", [None, (False, "name")]),
        (ANN + "Ms Vale >1: +\nMs Vale >2: My mistake, this is wrong", [(False, "correction")]),
        (ANN + "Ms Vale >1: No\nMs Vale >1: Sorry, it's correct", [(True, "correction")]),
        (ANN[:-1] + " {Ms Vale 👍}\nMs Vale >1: Not quite", [(False, "correction")]),
        (ANN + "Ms Vale >1: -\nMs Vale >2: +", [(True, "correction")]),
        (ANN + "Ms Vale >1: Wrong\nMs Vale >2: Well done for trying", [(False, "reply")]),
        (ANN + "Ann Hill: is this right?\nMs Vale >1: yes", [(True, "reply")]),
    ],
)
def test_a_teachers_verdict_finds_its_solution(rows_of, script, labels):
    rows = rows_of(PENS + script)
    found = [None if r.result is None else (r.result, r.extra["label_source"]) for r in rows]
    assert found == labels


def test_a_problem_posted_again_with_its_key_keeps_the_key(rows_of):
    [row] = rows_of(PENS + ANN + PENS[:-1] + "⏎Answer: 105⏎Solution: 84/12*15")
    assert (row.problem.answer, row.problem.reference) == ("105", "84/12*15")


@pytest.mark.parametrize(
    "script",
    [
        ANN + "Ben Ross >1: correct ✅",
        ANN[:-1] + " {Ben Ross 👍}",
        ANN[:-1] + " {Ms Vale 🤔}",
        ANN + BEN + "Ms Vale: correct",
        ANN + "Ann Hill: can we use pencils?\nMs Vale: Yes, Ann",
        ANN + "Ben Ross: can we use pencils?\nMs Vale: No",
        ANN + "Ben Ross: is the test on Friday?\nMs Vale >1: Correct",
        ANN + "Ms Vale >1: +\nMs Vale >2: I take that back",
        ANN + "Ms Vale >1: Where does the 7 come from?",
        ANN + "Ann Lowe: 84+15=99\nMs Vale: Ann, correct",
        ANN + BEN + "Ms Vale: Well done everyone, enjoy the break",
        ANN + "Ms Vale: Test tomorrow. Remember to head your pages correctly.",
        ANN + "2 08:00 Ms Vale: Great work yesterday. Books in today.",
        ANN + "Ms Vale >1: No, that's right",
        ANN + BEN + "Ms Vale >1: Compare with Ann, hers is correct",
        ANN + BEN + "Ms Vale: Ann, Ben: + and - respectively",
        BEN + "Ann Hill: thats wrong ben\nMs Vale: Correct",
        ANN + "Ms Vale: Sorry, mistake in the question",
        ANN + "Ms Vale: У мене помилка в умові",
        ANN + "Ms Vale: 👍 to everyone who came today",
        ANN + "Ms Vale: Happy birthday Ann! 🎉",
        ANN + "Ms Vale: Ann, you forgot your bag",
        ANN + "Ms Vale >1: The correct answer is 105",
        ANN + "Ann Hill: [photo]\nMs Vale >1: Правильно писати одиниці в дужках",
        "Ann Hill: No. 245: 3*6=18\nMs Vale >1: +",
    ],
)
def test_in_doubt_there_is_no_label(rows_of, script):
    rows = rows_of(PENS + script)
    assert rows
    assert [row.result for row in rows] == [None] * len(rows)


def test_a_verdict_on_work_that_fits_two_problems_is_withheld(rows_of):
    [row] = rows_of(BOTH + "Ann Hill: x=4+4\nMs Vale >1: correct")
    assert (row.result, row.extra) == (None, {"doubt": "unclear_problem"})


@pytest.mark.parametrize("text", ["Q2 x=4+4", "the second one: 4+4=8", "2) 4+4=8", "360/45=8"])
def test_work_is_tied_by_number_or_content(rows_of, text):
    [row] = rows_of(f"{BOTH}Ann Hill: {text}\nMs Vale >1: +")
    assert row.problem.statement.startswith("A tank")
    assert row.result is True


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("(a) ", "(b) "),
        ("A) ", "B) "),
        ("4.1. ", "4.2. "),
        ("📌 ", "📌 "),
        ("I. ", "II. "),
        ("", "⏎"),
    ],
)
def test_problems_are_split_however_they_are_listed(rows_of, first, second):
    script = BOTH.replace("Q1. ", first).replace("Q2. ", second) + ANN + "Ben Ross: 360/45=8"
    pens, tank = (row.problem.statement for row in rows_of(script))
    assert (pens[:6], pens[-5:], tank[:6]) == ("Twelve", "cost?", "A tank")


@pytest.mark.parametrize("marks", [("a) ", "b) "), ("1) ", "2) "), ("⏎", "⏎")])
def test_the_parts_of_one_problem_stay_with_its_story(rows_of, marks):
    parts = "{}Find the cost of 15 pens.⏎{}Find the cost of 20 pens.".format(*marks)
    [row] = rows_of(f"Ms Vale: In the shop, 12 pens cost 84 pence.⏎{parts}\n{ANN}")
    assert all(words in row.problem.statement for words in ("84 pence", "20 pens"))


def test_a_message_that_pupils_solve_is_a_problem_and_a_notice_is_not(rows_of):
    script = f"""{PENS}Ms Vale: The coach leaves at 14 and costs 30 each
        Ms Vale: Mole dug 126 tunnels in 18 days. Tunnels a day, please.
        Ann Hill: 126/18=7
        Ms Vale >1: +
        Ben Ross: can I pay 30 on the 14th
    """
    [row] = rows_of(script)
    assert (row.problem.statement[:4], row.result) == ("Mole", True)


def test_being_told_another_answer_is_being_told_incorrect(rows_of):
    [row] = rows_of(PENS + BEN + "Ms Vale >1: Правильна відповідь 105")
    assert row.result is False


def test_thanks_for_news_labels_nothing(rows_of):
    script = "Ann Hill: my mum says the trip is 12 miles, ring 415.555.0142\nMs Vale >1: Great"
    assert rows_of(PENS + script) == []


def test_a_verdict_on_omitted_media_does_not_fall_on_older_work(tmp_path):
    later = "1 15:00 Ann Hill: <Media omitted>\n1 15:01 Ms Vale: Ann, correct"
    rows, _ = import_script(tmp_path, PENS + ANN + later, whatsapp=True, teachers=["Vale"])
    assert [row.result for row in rows] == [None]


def test_a_solution_in_several_messages_is_one_row(rows_of):
    script = "Ann Hill: 84/12=7\nBen Ross: hi all\nAnn Hill: so 15*7=105\nMs Vale >1: +"
    [row] = rows_of(PENS + script)
    assert (row.solution, row.result) == ("84/12=7\nso 15*7=105", True)


def test_one_message_may_solve_two_problems_but_steps_stay_together(rows_of):
    two = rows_of(BOTH + "Ann Hill: 1) 84/12*15=105⏎2) 360/45=9\nMs Vale >1: Q1 +, Q2 -")
    assert [(row.solution, row.result) for row in two] == [
        ("84/12*15=105", True),
        ("360/45=9", False),
    ]
    assert len(rows_of(BOTH + "Ann Hill: 1) 84/12=7⏎2) 7*15=105")) == 1


def test_a_teachers_key_is_split_from_the_statement(rows_of):
    [row] = rows_of(PENS[:-1] + "⏎Answer: 105⏎Solution: 84/12*15\n" + ANN)
    assert row.problem.statement.endswith("pens cost?")
    assert (row.problem.answer, row.problem.reference) == ("105", "84/12*15")


def test_work_on_a_pictured_problem_is_not_pinned_on_an_older_one(tmp_path):
    script = PENS + "2 09:00 Ms Vale: [photo] Q2\n2 09:05 Ann Hill: 3*9=27\n2 09:06 Ms Vale >1: +"
    rows, report = import_script(tmp_path, script, teachers=["Vale"])
    assert [row.solution for row in rows] == [None]
    assert report.skipped[Skip.PICTURED_PROBLEM] == 1


def test_a_photo_is_skipped_unless_it_is_read(tmp_path, rows_of):
    script = PENS + "Ann Hill >1: [photo] here\nMs Vale >1: +"
    assert rows_of(script) == []
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos" / "photo_2.jpg").write_bytes(b"Ann Hill 84/12*15=105")
    [row] = rows_of(script, read_photo=lambda picture, statement: picture.decode())
    assert (row.solution, row.result) == (f"here\n{row.author} 84/12*15=105", True)
    assert "photo" not in str(row.to_fields())


def test_forum_topics_keep_their_own_threads_and_a_reaction_is_no_edit(tmp_path):
    script = f"Ms Vale: a\nMs Vale: b\n{PENS}Ms Vale: Find the 20th odd number.\nAnn Hill: 3*7=21"
    chat = json.loads(telegram_export(script + " {Ms Vale 👍}"))
    messages = chat["messages"]
    for root, title in zip(messages, ("Money", "Sequences"), strict=False):
        root.update(type="service", action="topic_created", title=title, text="")
    for message, topic in zip(messages[2:], (1, 2, 1), strict=True):
        message["reply_to_message_id"] = topic
    messages[-1]["edited"] = "2025-10-01T10:00:00"
    (tmp_path / "result.json").write_text(json.dumps(chat))
    with ChatImport([tmp_path], KEY, ImportOptions(teachers=["Vale"])) as found:
        row = next(found.rows())
    assert (row.problem.statement[:6], row.result) == ("Twelve", True)


def test_solutions_stream_out_before_the_chat_ends(rows_of, monkeypatch):
    script = PENS + (ANN + "Ms Vale >1: +\n" + BEN + "Ms Vale >1: -\n") * 5
    whole = rows_of(script)
    monkeypatch.setattr(conversation, "MEMORY", 4)
    assert rows_of(script) == whole
    assert len(whole) == 10


@pytest.mark.parametrize(
    ("name", "complaint"), [("Nobody", "Ann Hill"), ("Ann", "could be Ann Hill or Ann Lowe")]
)
def test_a_teacher_who_cannot_be_identified_is_refused(tmp_path, name, complaint):
    with pytest.raises(InputError, match=complaint):
        import_script(tmp_path, PENS + ANN + "Ann Lowe: hi", teachers=[name])


PIECES = st.sampled_from(
    [
        *"+-?.,⏎№²①@ (",
        "1) ",
        "2) ",
        "Q2 ",
        "Q",
        "Ann",
        "Hill",
        "не ",
        "but ",
        "right",
        "7=7",
        "both",
    ]
)


@settings(max_examples=60)
@given(st.lists(st.tuples(st.booleans(), st.booleans(), st.lists(PIECES, max_size=8)), max_size=12))
def test_any_chat_imports_without_a_name(tmp_path_factory, messages):
    script = BOTH + ANN
    for is_teacher, is_reply, pieces in messages:
        author = ("Ms Vale" if is_teacher else "Ann Hill") + " >1" * is_reply
        script += f"{author}: {' '.join(pieces)}\n"
    rows, _ = import_script(tmp_path_factory.mktemp("chat"), script, teachers=["Vale"])
    assert "Ann" not in str(rows)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("84/12=7, 7*15=115", "7 × 15 = 105, lost count"),
        ("84+15=99", "84/12=7, 7*15=105"),
        ("84/12=8", "no, 15*7=105"),
        ("15*7=115", "*105 pence, so 15*7"),
        ("15*14=210", "15*14/2=105"),
        ("12x=84⏎x=8, so 120", "12x=84⏎x=7, so 105"),
        ("84/12=8", "ой ні, 15*7=105"),
    ],
)
def test_an_immediate_second_attempt_is_its_own_row(rows_of, first, second):
    rows = rows_of(f"{PENS}Ann Hill: {first}\nAnn Hill: {second}\nMs Vale: Ann, correct")
    found = [(row.solution.replace("\n", "⏎"), row.result) for row in rows]
    assert found == [(first, None), (second, True)]


@pytest.mark.parametrize(
    ("problem", "steps"),
    [
        (PENS, ["84/12=7", "7*15=105"]),
        (PENS, ["84*15=1260", "1260/12=105"]),
        (PENS, ["84/12=7", "*Answer:* 7*15=105"]),
        (PENS, ["15-12=3", "84/12=7", "84+3*7=105"]),
        ("Ms Vale: A rug is 7 by 9. Find its area and perimeter.\n", ["7*9=63", "2*(7+9)=32"]),
        ("Ms Vale: Solve x^2 - 7x + 12 = 0\n", ["x=3", "x=4"]),
        ("Ms Vale: Find the hypotenuse for 9 and 12.\n", ["by Pythagoras theorem", "81+144=225"]),
    ],
)
def test_steps_stay_one_solution(rows_of, problem, steps):
    rows = rows_of(problem + "".join(f"Ann Hill: {step}\n" for step in steps) + "Ms Vale: Correct")
    assert [(row.solution, row.result) for row in rows] == [("\n".join(steps), True)]


RETRY = "Ann Hill: 84+15=99\n" + ANN
ZOE = "Zoe Park: 15/12*84=105\n"


@pytest.mark.parametrize(
    ("script", "results"),
    [
        (RETRY + "Ms Vale: Ann, first attempt wrong, second attempt correct", [False, True]),
        (RETRY + "Ms Vale >1: +\nMs Vale: Ann, the first try was wrong", [False, True]),
        (RETRY + "Ms Vale >1: Перший варіант був неправильний", [False, None]),
        (RETRY + "Ms Vale: Ann, друга спроба вірна, перша ні", [False, True]),
        (ANN + "Ms Vale: That's for one box\nAnn Hill: 105*2=210\nMs Vale >1: +", [None, True]),
        (RETRY + "Ms Vale: Вторая попытка верная", [None, True]),
        (ANN + BEN + ZOE + "Ms Vale: Everyone except Ben has it right", [True, None, True]),
        (ANN + BEN + ZOE + "Ms Vale: All correct apart from Ben and Ann", [None, None, True]),
        (ANN + BEN + ZOE + "Ms Vale: Everyone is right except Tendai", [None, None, None]),
        (ANN + BEN + ZOE + "Ms Vale: Ann and Zo both correct", [True, None, True]),
        (BEN + ANN + "Ms Vale: Thanks Ann, that's correct. Ben, collect the books", [None, True]),
        (ANN + "Ms Vale: Good Ann\nMs Vale: Sorry Ann, misread it, 105 is not right", [False]),
        (ANN + "Ms Vale: Good Ann\nMs Vale: Sorry Ann, 105 is not right", [False]),
    ],
)
def test_a_verdict_picks_among_attempts_and_pupils(rows_of, script, results):
    assert [row.result for row in rows_of(PENS + script)] == results


@pytest.mark.parametrize(
    ("statement", "solution"),
    [
        (
            "Sophie reads 18 pages a day. Her book has 252 pages. How long will it take?",
            "252-18=234",
        ),
        ("Write 7500000 in standard form", "7.5 x 10^6"),
        ("x²-9x+20=0. Корни?", "x=4, x=5"),
        ("Аренда стоит 360000 в год. Сколько это в месяц?", "360000/12=30000"),
        ("В книге 252 страницы, Оля читает 18 в день. Сколько дней ей нужно?", "252:18=14"),
    ],
)
def test_a_short_story_is_a_new_problem(rows_of, statement, solution):
    earlier = PENS.replace("Twelve", "12") + BEN
    later = f"2 09:00 Ms Vale: {statement}\n2 09:05 Ann Hill: {solution}\n2 09:06 Ms Vale >1: +"
    row = rows_of(earlier + later)[-1]
    assert (row.problem.statement, row.result) == (statement, True)


@pytest.mark.parametrize(("lead", "kept"), [("Д/з:", ""), ("Homework:", ""), ("Find:", "Find: ")])
@pytest.mark.parametrize(("one", "two"), [("1)", "2)"), ("а)", "б)")])
def test_listed_sums_are_problems(rows_of, lead, kept, one, two):
    rows = rows_of(
        f"Ms Vale: {lead}⏎{one} 3/4 + 1/8⏎{two} 2,5 · 1,2\n"
        f"Ann Hill: {one} 6/8+1/8=7/8\nBen Ross: {two} 2,5*1,2=30"
    )
    assert [row.problem.statement for row in rows] == [kept + "3/4 + 1/8", kept + "2,5 · 1,2"]


def test_a_two_letter_name_goes_and_short_words_stay(rows_of):
    rows = rows_of(PENS + ZOE + "Tom Sole: So I asked Zo, 84/12=7, so 105 to pay")
    assert rows[1].solution == f"So I asked {rows[0].author}, 84/12=7, so 105 to pay"


@pytest.mark.parametrize("solver", ["Ann", "Ben"])
def test_a_verdict_in_a_slack_thread_is_for_its_newest_work(tmp_path, solver):
    posts = [
        ("Vale", PENS.partition(": ")[2], None),
        ("Ann", "84+15=99", None),
        ("Vale", "Wrong", "1.0"),
        (solver, "84/12=7, 7*15=105", "1.0"),
        ("Vale", "Correct", "1.0"),
    ]
    day = tmp_path / "2025-03-14.json"
    records = [
        {"ts": f"{at}.0", "user": user, "text": text, "thread_ts": root}
        for at, (user, text, root) in enumerate(posts)
    ]
    day.write_text(json.dumps(records))
    with ChatImport([day], KEY, ImportOptions(teachers=["Vale"])) as found:
        assert [row.result for row in found.rows()] == [False, True]


def test_a_name_that_is_seldom_a_word_goes_wherever_it_stands(rows_of):
    rows = rows_of(PENS + "Joshua Park: 15*7=105\nAnn Hill: Josh - same as you joshy u, 84/12*15")
    assert "josh" not in rows[1].solution.lower()


@pytest.mark.parametrize("unread", ["The usual with 64 and 48 please", "64 and 48, as usual"])
def test_no_label_goes_to_an_old_problem_past_one_that_was_not_understood(rows_of, unread):
    rows = rows_of(
        PENS + f"2 09:00 Ms Vale: {unread}\n"
        "2 09:05 Ann Hill: 2*2*2=8\n2 09:06 Ms Vale >1: No\n"
        "2 09:07 Ann Hill: 2*2*2*2=16\n2 09:08 Ms Vale >1: Yes"
    )
    assert [row.result for row in rows] == [None, None]


@pytest.mark.parametrize(
    ("retry", "first"),
    [
        ("Ben Ross: 84/12=7, 7*15=105\nMs Vale: Correct", False),
        ("Ben Ross: 84/12=7, 7*15=115\nMs Vale: Wrong", None),
        ("Ben Ross: I added 84 and 15 to get 99\nMs Vale: Correct", None),
        ("Ben Ross: 84/12=7, 7*15=105", None),
    ],
)
def test_queried_work_is_incorrect_once_another_answer_is_accepted(rows_of, retry, first):
    row = rows_of(PENS + BEN + "Ms Vale: Ben, what does one pen cost?\n" + retry)[0]
    assert row.result is first
    assert row.extra.get("label_source") == (None if first is None else "next_attempt")


@pytest.mark.parametrize("words", ['I take back my "correct"', "скасовую своє вірно"])
def test_a_verdict_that_is_named_as_it_is_taken_back_is_not_given_again(rows_of, words):
    [row] = rows_of(PENS + BEN + f"Ms Vale >1: Correct\nMs Vale >2: {words}")
    assert row.result is None


def test_a_bare_number_after_a_rejection_is_an_answer(rows_of):
    rows = rows_of(PENS + BEN + "Ms Vale: Wrong\nBen Ross: 105\nMs Vale: Well done")
    assert [row.result for row in rows] == [False, True]


def test_an_equation_in_a_later_lesson_is_a_problem(rows_of):
    later = "2 15:00 Ms Vale: Equations today. 7x - 9 = 4x + 16\n2 15:20 Ann Hill: 3x = 25\n"
    [row] = rows_of(PENS + later + "2 15:30 Ms Vale: Correct")
    assert ("7x - 9" in row.problem.statement, row.result) == (True, True)


@pytest.mark.parametrize(("one", "two"), ["GH", "АБ"])
def test_capital_letters_head_problems_and_their_solutions(rows_of, one, two):
    problems = BOTH.replace("Q1", one).replace("Q2", two)
    rows = rows_of(f"{problems}Ann Hill: {one} 84/12*15=105⏎{two} 360/45=8\nMs Vale >1: Correct")
    assert [(row.problem.statement[:6], row.solution) for row in rows] == [
        ("Twelve", "84/12*15=105"),
        ("A tank", "360/45=8"),
    ]


def test_praise_for_a_link_labels_nothing(rows_of):
    video = "Ann Hill: I made a video for the project https://example.org/84/clip/15\n"
    assert rows_of(PENS + video + "Ms Vale >1: Lovely!") == []


@pytest.mark.parametrize(
    ("later", "result"),
    [("I must step in: you have not said why", None), ("Bring it on Monday", True)],
)
def test_a_later_reply_that_denies_something_withholds_the_label(rows_of, later, result):
    [row] = rows_of(PENS + ANN + f"Ms Vale >1: Correct\n1 10:00 Ms Vale >2: {later}")
    assert row.result is result


def test_an_answer_to_a_pupils_question_is_not_taken_for_a_possible_problem(rows_of):
    talk = "Ben Ross: whats a dozen?\nMs Vale: Just another word for 12\n"
    [row] = rows_of(PENS + talk + "Ann Hill: 7*3=21, 21*5=105\nMs Vale: Correct")
    assert row.result is True


@pytest.mark.parametrize(
    "rest",
    [
        "Ms Vale >1: The photo wont open, send it again",
        "Cleo Day >1: thats too many pens\nMs Vale >2: Cleo has said all that there is to say",
        "2 09:00 Ms Vale: Залік у п'ятницю, кабінет 31",
    ],
)
def test_talk_that_only_sounds_like_a_verdict_labels_nothing(rows_of, rest):
    assert [row.result for row in rows_of(PENS + BEN + rest)] == [None]


def test_a_bystander_named_in_a_reply_does_not_get_its_verdict(rows_of):
    talk = "Cleo Day >1: 15 pens cant cost 99\nMs Vale >2: Cleo has said it all, this is wrong"
    assert [row.result for row in rows_of(PENS + BEN + talk)] == [False, None]


def test_a_step_that_was_asked_about_is_no_solution(rows_of):
    asked = "Ann Hill: so one pen is 7 pence altogether?\nMs Vale >1: Correct\n"
    rows = rows_of(PENS + asked + "Ann Hill: 7*15=105\nMs Vale >1: Correct")
    assert [(row.solution, row.result) for row in rows] == [("7*15=105", True)]


@pytest.mark.parametrize("sign", [*string.punctuation, *"’‘ʼ“«–…№\u0301\u200d\ufe0f🏻İß²½٣"])
def test_no_lone_sign_stops_an_import(rows_of, sign):
    work = f"Ann Hill: 84/12=7 {sign} 7*15=105, the girls{sign} pens {sign}\nBen Ross: {sign}\n"
    rows = rows_of(f"{PENS}{work}Ms Vale: {sign} 2 {sign}\nMs Vale >3: Correct {sign}x")
    assert rows[0].solution.startswith("84/12=7")


@pytest.mark.parametrize(("name", "call"), [("Гриша", "Гриш"), ("Ваня", "вань"), ("Маша", "Маш")])
def test_a_clipped_name_goes_though_no_comma_marks_it(rows_of, name, call):
    [row] = rows_of(f"{PENS}{name} Орлик: привет\nAnn Hill: {call} смотри 84/12=7, 7*15=105")
    assert call not in row.solution


def test_the_opposite_verdict_by_name_overturns_one_given_earlier_that_day(rows_of):
    [row] = rows_of(PENS + BEN + "Ms Vale: Correct, Ben\n1 12:00 Ms Vale: Ben, yours is wrong")
    assert (row.result, row.extra["label_source"]) == (False, "correction")


def test_a_sentence_for_someone_unknown_does_not_overturn_the_one_before(rows_of):
    verdicts = "Ms Vale: Ann has cracked it! Good try Benjo but it's not quite there"
    assert rows_of(PENS + ANN + BEN + verdicts)[0].result is not False


@pytest.mark.parametrize("asked", ["is the cost of pens in pence", "а pens cost у пенсах"])
def test_a_question_without_its_mark_is_no_solution(rows_of, asked):
    assert rows_of(f"{PENS}Ann Hill: {asked}\nMs Vale >1: Correct") == []


def test_accepted_work_that_lacks_the_answer_of_all_the_others_is_doubted(rows_of):
    accepted = [ANN, "Cleo Day: 84/12*15=105\n", BEN]
    rows = rows_of(PENS + "".join(f"{work}Ms Vale >1: Correct\n" for work in accepted))
    assert [row.result for row in rows] == [True, True, None]
