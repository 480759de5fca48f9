"""What the teacher's labels teach: the answer, a fault in the key, and how strict they are."""

from dataclasses import replace

from evaluator import KeyConflict, Label, Options, Problem, fit, fit_many, learn_strictness

EGGS = Problem("A farm packs 15 boxes of 12 eggs, and 23 eggs break. How many eggs are left?")
RIGHT = [
    Label("15 * 12 = 180, 180 - 23 = 157", True),
    Label("12*15=180 eggs. 180-23=157 eggs are left", True),
    Label("15 x 12 - 23 = 157", True),
]
WRONG = [Label("15 * 12 = 180, 180 + 23 = 203", False), Label("15 + 12 - 23 = 4", False)]
NEW_RIGHT = "There are 12 × 15 = 180, and then 180 − 23 = 157. Answer: 157"
NEW_WRONG = "There are 12 × 15 = 180, and then 180 + 23 = 203. Answer: 203"


def outcomes(evaluator):
    verdicts = map(evaluator.grade, (NEW_RIGHT, NEW_WRONG))
    return [verdict.score if verdict.sure else "ask" for verdict in verdicts]


def test_a_few_labels_stand_in_for_the_key():
    evaluator = fit(EGGS, RIGHT[:2] + WRONG[:1])
    assert (evaluator.answer, outcomes(evaluator)) == ("157", [1, 0])


def test_a_reference_stands_in_for_the_key():
    assert outcomes(fit(replace(EGGS, reference=RIGHT[0].solution))) == [1, 0]


def test_wrong_solutions_alone_pass_nothing():
    assert outcomes(fit(EGGS, WRONG))[0] == "ask"


def test_one_mislabel_does_not_make_a_wrong_answer_right():
    slip = replace(WRONG[0], correct=True)
    for problem in (EGGS, replace(EGGS, answer="157")):
        evaluator = fit(problem, [*RIGHT, slip])
        assert (outcomes(evaluator), evaluator.key_conflict) == ([1, "ask"], None)
        assert evaluator.grade(NEW_WRONG).score == 0


def test_one_mislabel_does_not_make_a_right_answer_wrong():
    evaluator = fit(replace(EGGS, answer="157"), [*RIGHT[1:], replace(RIGHT[0], correct=False)])
    assert evaluator.grade(NEW_RIGHT).score == 1


def test_one_label_against_an_unconfirmed_key_sends_both_answers_to_the_teacher():
    assert outcomes(fit(replace(EGGS, answer="203"), RIGHT[:1])) == ["ask", "ask"]


def test_labels_overrule_a_wrong_key_and_say_so():
    evaluator = fit(replace(EGGS, answer="203"), RIGHT + WRONG)
    assert evaluator.key_conflict == KeyConflict(3, "157")
    assert (evaluator.answer, outcomes(evaluator)) == ("157", [1, 0])


def test_a_key_that_its_own_reference_contradicts_is_not_trusted():
    problem = replace(EGGS, answer="175", reference=RIGHT[0].solution)
    assert outcomes(fit(problem)) == ["ask", "ask"]


def test_rejecting_bare_answers_is_no_conflict_with_the_key():
    labels = [Label(text, False) for text in ("157", "157 eggs", "Answer: 157", "it is 157")]
    evaluator = fit(replace(EGGS, answer="157"), labels)
    assert evaluator.key_conflict is None
    assert outcomes(evaluator) == [1, 0]


def terse_lessons(accepted):
    return [
        (
            Problem(f"A van carries {size} boxes. How many do 7 vans carry?", str(7 * size)),
            [
                Label(f"{7 * size}, you times it by 7", accepted),
                Label(f"i did seven lots and got {7 * size}", accepted),
            ],
        )
        for size in range(13, 19)
    ]


def test_strictness_on_other_problems_carries_over():
    strict, lenient = learn_strictness(terse_lessons(False)), learn_strictness(terse_lessons(True))
    assert lenient < learn_strictness([]) == 0 < strict
    problem, text = replace(EGGS, answer="157"), "157, you times them and take away 23"
    chances = [
        fit(problem, options=Options(strictness=each)).grade(text).p_correct
        for each in (strict, 0, lenient)
    ]
    assert chances[0] < chances[1] < chances[2]


def test_fitting_many_gives_each_problem_the_strictness_of_the_others():
    lessons = [*terse_lessons(False), (replace(EGGS, answer="157"), RIGHT)]
    together = fit_many(lessons)[-1]
    alone = fit(*lessons[-1], options=Options(strictness=learn_strictness(lessons[:-1])))
    assert together.version == alone.version
    assert together.grade(NEW_RIGHT) == alone.grade(NEW_RIGHT)
    assert fit_many(lessons[:1])[0].options.strictness == 0


def test_rejecting_sound_working_for_the_key_again_and_again_questions_the_key():
    refusals = [replace(label, correct=False) for label in RIGHT]
    evaluator = fit(replace(EGGS, answer="157"), refusals)
    assert evaluator.key_conflict == KeyConflict(3)
    assert outcomes(evaluator)[0] == "ask"
