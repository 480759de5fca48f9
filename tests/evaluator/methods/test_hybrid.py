from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluator import HeadStart, Kind, Label, Options, Problem, fit

SHELLS = Problem(
    "Tom has 221 seashells and 35 starfish. He gives away 101 seashells. "
    "How many seashells are left?",
    "120",
)
TICKETS = Problem(
    "A ticket costs $13 and a drink $4. Ann, who is 17, buys 6 tickets and 5 drinks. "
    "How much does she pay?",
    "$98",
    "6 * 13 = 78 for tickets. 5 * 4 = 20 for drinks. 78 + 20 = 98.",
)
APPLES = Problem(
    "У кошику 36 яблук. Їх розклали порівну у 4 пакети. Скільки яблук у 3 пакетах?", "27"
)
SQUARES = Problem(
    "Prove that the square of an odd number is odd.",
    reference="An odd number is an even number plus one. Its square is a sum of even terms "
    "plus one, so a remainder is left after pairing.",
)


def outcome(verdict):
    return verdict.score if verdict.sure else "ask"


def quoted(verdict, kind):
    return [point.text for point in verdict.key_points if point.kind is kind]


@pytest.mark.parametrize(
    ("problem", "text", "expected"),
    [
        (SHELLS, "221 - 101 = 120", 1),
        (SHELLS, "221-101=120 seashells are left. Answer: 120", 1),
        (SHELLS, "221 + 35 - 101 = 155", 0),
        (SHELLS, "221 - 101 = 110", 0),
        (SHELLS, "120", "ask"),
        (SHELLS, "120 because i just know it", "ask"),
        (SHELLS, "hmm", "ask"),
        (SHELLS, "", "ask"),
        (APPLES, "1) 36:4=9 (ябл.)\n2) 9·3=27 (ябл.)\nВідповідь: 27 яблук", 1),
        (APPLES, "36:4=9х3=27", 1),
        (APPLES, "36-4=32, 32*3=96. Відповідь: 96", 0),
        (TICKETS, "13*6=78, 4*5=20, 78+20=98", 1),
        (TICKETS, "13 + 4 = 17, 17 * 6 = 102, 6 - 5 = 1 drink less, 102 - 4 = 98 dollars", "ask"),
        (TICKETS, "13*6=78, 78+4=82. Answer: 82", 0),
    ],
)
def test_a_key_is_enough_for_plain_work(problem, text, expected):
    assert outcome(fit(problem).grade(text)) == expected


def test_a_sound_method_that_cannot_be_followed_still_passes():
    assert fit(TICKETS).grade("13 + 4 = 17, 17 * 5 = 85, 85 + 13 = 98 dollars").score == 1


def test_a_bare_answer_passes_and_is_sure_only_if_no_working_is_required():
    strict = fit(SHELLS).grade("120")
    assert (strict.score, strict.sure, strict.bare_answer) == (1, False, True)
    relaxed = fit(SHELLS, options=Options(working_required=False))
    assert outcome(relaxed.grade("120")) == 1
    assert outcome(relaxed.grade("221 - 35 = 120")) != 1


def test_with_nothing_to_go_by_nothing_is_sure():
    evaluator = fit(Problem(SHELLS.statement), options=Options(target_agreement=0.5))
    assert not any(evaluator.grade(text).sure for text in ("221 - 101 = 120", "221 - 101 = 7"))


def test_a_right_answer_with_false_working_fails_at_that_step():
    text = "6 * 13 = 68, 5 * 4 = 30, 68 + 30 = 98"
    verdict = fit(TICKETS).grade(text)
    assert verdict.score == 0
    assert text[slice(*verdict.mistake)] == "6 * 13 = 68"
    assert quoted(verdict, Kind.WRONG_ARITHMETIC) == ["6 * 13 = 68"]


@pytest.mark.parametrize("text", ["6 * 13 = 68, 68 + 30 = 98", "78 + 20 = 98, 98 - 17 = 81"])
def test_a_rejection_never_praises_the_right_answer(text):
    verdict = fit(TICKETS).grade(text)
    assert verdict.score == 0
    assert not any(point.sign > 0 and "98" in point.text for point in verdict.key_points)


def test_the_mistake_is_the_first_step_off_the_way_and_not_what_follows_from_it():
    text = "6 * 13 = 78.\n5 + 4 = 9.\n78 + 9 = 87.\nAnswer: 87"
    assert text[slice(*fit(TICKETS).grade(text).mistake)] == "5 + 4 = 9"


def test_a_quantity_that_correct_solutions_do_without_is_named():
    evaluator = fit(SHELLS, [Label("221 - 101 = 120 left", True)])
    assert quoted(evaluator.grade("221 + 35 - 101 = 155"), Kind.IRRELEVANT_QUANTITY) == ["35"]


@pytest.mark.parametrize("text", ["221 + 35 - 101 = 155", "221 + 35 = 256, 256 - 101 = 155"])
def test_a_quantity_without_which_the_answer_would_be_right_is_named_from_the_key_alone(text):
    assert quoted(fit(SHELLS).grade(text), Kind.IRRELEVANT_QUANTITY) == ["35"]


def test_a_head_start_names_it_before_any_label():
    options = Options(head_start=HeadStart(("221 + 35 = 256",), ("35",)))
    text = "221 + 35 = 256, 256 + 101 = 357"
    ahead, plain = fit(SHELLS, options=options).grade(text), fit(SHELLS).grade(text)
    assert ahead.p_correct < plain.p_correct
    assert quoted(ahead, Kind.IRRELEVANT_QUANTITY) == ["35"]
    assert not quoted(plain, Kind.IRRELEVANT_QUANTITY)


@pytest.mark.parametrize(
    ("problem", "text", "kind"),
    [
        (SHELLS, "The answer is 120 or 155", Kind.HEDGE),
        (Problem("Add 3 m and 4 m.", "7 m"), "3 + 4 = 7. Answer: 7 kg", Kind.WRONG_UNIT),
        (Problem("Write 6/18 in its simplest form.", "1/3"), "6/18 = 3/9", Kind.WRONG_FORM),
    ],
)
def test_a_wrong_answer_says_what_is_wrong_with_it(problem, text, kind):
    verdict = fit(problem).grade(text)
    assert (verdict.score, verdict.key_points[0].kind) == (0, kind)


@pytest.mark.parametrize(
    ("problem", "text", "unfinished"),
    [
        (TICKETS, "6 * 13 = 78", True),
        (APPLES, "36 : 4 = 9", True),
        (TICKETS, "6 * 13 = 78. Answer: 78", False),
        (TICKETS, "6 + 13 = 19", False),
        (TICKETS, "6 * 13 = 78, 5 * 4 = 25", False),
    ],
)
def test_working_that_is_right_so_far_is_unfinished(problem, text, unfinished):
    verdict = fit(problem).grade(text)
    assert (verdict.score, verdict.unfinished) == (0, unfinished)
    assert not (unfinished and (verdict.sure or verdict.mistake))


def test_a_proof_is_judged_by_the_reference_and_then_by_the_labels():
    sound = "odd is even plus one, so the square has even terms plus one and a remainder is left"
    vague = "my brother checked it with a calculator"
    alone = fit(SQUARES)
    assert (alone.grade(sound).score, alone.grade(vague).score) == (1, 0)
    assert not alone.grade(sound).sure

    unseen = "it has no factor two, and multiplying cannot create that factor"
    labels = [
        Label("no factor two in the number, so multiplying gives no factor two", True),
        Label("multiplying cannot create a factor two", True),
        Label("the factor two is missing before and after multiplying", True),
        Label("i checked with a calculator", False),
    ]
    assert (alone.grade(unseen).score, fit(SQUARES, labels).grade(unseen).score) == (0, 1)


def test_switching_off_a_phrase_takes_away_its_pull():
    labels = [Label(f"{who} used a calculator", False) for who in ("we", "dad", "mum")]
    labels += [Label("even plus one", True), Label("a remainder is left", True)]
    evaluator = fit(SQUARES, labels)
    keys = tuple(phrase.key for phrase in evaluator.phrases if "calculator" in phrase.text)
    muted = fit(SQUARES, labels, options=Options(muted_phrases=keys))
    assert "calculator" in quoted(evaluator.grade("calculator says so"), Kind.KEY_PHRASE)
    assert "calculator" not in quoted(muted.grade("calculator says so"), Kind.KEY_PHRASE)


def test_a_higher_target_asks_the_teacher_more():
    text = "221 - 101 = 120"
    assert fit(SHELLS).grade(text).sure
    assert not fit(SHELLS, options=Options(target_agreement=1)).grade(text).sure


def test_a_pasted_statement_is_no_evidence():
    evaluator, text = fit(TICKETS), "13*6=78, 4*5=20, 78+20=98"
    pasted = evaluator.grade(f"{TICKETS.statement}\n{text}")
    assert pasted.p_correct == pytest.approx(evaluator.grade(text).p_correct)


def test_removing_a_kind_of_evidence_blinds_the_grader_to_it():
    text = "6 * 13 = 68, 5 * 4 = 30, 68 + 30 = 98"
    assert not quoted(fit(TICKETS, method="hybrid-steps").grade(text), Kind.WRONG_ARITHMETIC)
    assert not fit(replace(TICKETS, reference=None), method="hybrid-answer").answer


@pytest.mark.parametrize(
    "text",
    [
        "9^9^9^9",
        "999999999!",
        "(" * 2000 + "1" + ")" * 2000,
        "1/0 = 98",
        "10^400 * 2 = 10^401",
        "__import__('os').system('true')",
        "1+" * 9000 + "1=7",
        " ".join(f"{n}*3={n}" for n in range(1500)),
    ],
    ids=lambda text: text[:12],
)
def test_outlandish_text_is_never_passed(text):
    assert outcome(fit(TICKETS, [Label(text + " x", False)]).grade(text)) != 1


PIECES = ["6", "13", "78", "98", "17", "0", "x", "*", "+", "/", "=", " ", ". ", "\n", "or", "не"]
TAUGHT = [Label("6*13=78, 78+20=98", True), Label("6+13=19 or so", False), Label("98", False)]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*PIECES, "Answer: ", "%", "🙂", "(", ")"])).map("".join))
def test_every_verdict_quotes_the_text_and_a_sure_one_is_explained(text):
    verdict = fit(TICKETS, TAUGHT).grade(text)
    assert verdict.score == (verdict.p_correct > 0.5)
    assert all(text[slice(*point.span)] == point.text != "" for point in verdict.key_points)
    assert verdict.mistake is None or 0 <= verdict.mistake[0] < verdict.mistake[1] <= len(text)
    assert not verdict.sure or (verdict.key_points[0].sign > 0) == verdict.score
