"""The ordered rules that tell a solution from a question and from chatter.

A wrong guess costs a child a false ❌ or a lost solution, so each of the three needs evidence of
its own. What has none, or has evidence both ways, is `UNCLEAR`.
"""

from collections.abc import Collection
from dataclasses import dataclass

from evaluator.model import MAX_TEXT_LENGTH
from evaluator.reading.intents import cues
from evaluator.reading.intents.cues import Cue
from evaluator.reading.intents.signs import Signs
from evaluator.reading.model import Intent
from evaluator.rules import Rule, first_rule
from evaluator.tuning import intents as tuning

_SIGNS_THAT_ANSWER = frozenset("<>=∅∞ℝ")


@dataclass(frozen=True, slots=True)
class Classification:
    intent: Intent
    rule: str
    """The name of the rule that decided."""
    signs: Signs


def classify(text: str, statement: str = "", names: Collection[str] = ()) -> Classification:
    """Say what a chat message is, and why.

    `statement` is the problem that it may answer, and `names` are the writer's classmates.
    """
    signs = Signs(text, statement[:MAX_TEXT_LENGTH], names)
    if len(text) > MAX_TEXT_LENGTH:
        return Classification(Intent.UNCLEAR, "too_long", signs)
    rule = first_rule(_WITH_MATHEMATICS if signs.has_mathematics else _WITHOUT_MATHEMATICS, signs)
    if rule is None:
        return Classification(Intent.UNCLEAR, "no_sign", signs)
    return Classification(rule.outcome, rule.name, signs)


def intent(text: str, statement: str = "") -> Intent:
    """Sort a chat message. `statement` is the problem that it may answer, if that is known."""
    return classify(text, statement).intent


def _asks(m: Signs) -> bool:
    return bool(m.questions) or m.has(Cue.STUCK, Cue.HINT)


def _is_long(m: Signs) -> bool:
    return len(m.words) > tuning.SHORT_MESSAGE_WORDS


def _is_argument(m: Signs) -> bool:
    """Whether it is long, gives reasons, and is about the problem."""
    is_about = m.stated_words or m.has(Cue.MATHS) or len(m.new_amounts) > 1
    return _is_long(m) and m.has(Cue.REASON) and bool(is_about)


def _is_rich(m: Signs) -> bool:
    """Whether it has more numbers of its own than talk does."""
    return len(m.new_amounts) >= tuning.NEW_NUMBERS_OF_WORKING


def _is_aside(m: Signs) -> bool:
    return m.has(Cue.OPINION, Cue.EVERYDAY) or m.is_personal


def _is_about_others(m: Signs) -> bool:
    echoes = 1 < len(m.words) <= tuning.TERSE_WORDS and cues.is_phrase(Cue.ECHO, m.words[-1])
    return echoes or m.has(Cue.CLASSMATE, Cue.HEARSAY) or m.names_a_classmate


def _is_talk_to_others(m: Signs) -> bool:
    return _is_about_others(m) and not (
        m.amounts or m.stated_words or m.has(Cue.BECAUSE, Cue.MATHS)
    )


def _is_loose_question(m: Signs) -> bool:
    """Whether it is worded as a question might be, and concludes nothing."""
    concludes = m.has_equation or m.has(Cue.BECAUSE, Cue.FINAL_ANSWER)
    first, last = (" ".join(cues.plain_words(part)) for part in m.text.rpartition(", ")[::2])
    if cues.is_phrase(Cue.VERDICT_WORD, first) and m.topic.asks_yes_or_no:
        return False
    may_ask = [m.joined] if m.has(Cue.MATHS) else [m.joined, last]
    is_worded = any(cues.is_phrase(Cue.LOOSE_QUESTION, words) for words in may_ask)
    is_worded = is_worded and (len(m.words) > 1 or not m.amounts)
    return is_worded and not (concludes or _is_long(m))


def _is_loose_question_or_method(m: Signs) -> bool:
    names_a_method = (m.has(Cue.MATHS) or m.has_answer_word) and not m.has(Cue.WONDERING)
    could_answer = m.new_amounts or names_a_method
    return bool(could_answer) and _is_loose_question(m)


def _is_sum_put_as_question(m: Signs) -> bool:
    """Whether it is like "52 + 14?", which asks whether to work that out."""
    return m.text.endswith("?") and not m.has_equation and not m.new_amounts


def _asks_and_answers(m: Signs) -> bool:
    """Whether it asks, but also holds what may be a whole answer."""
    if not _asks(m):
        return False
    if _is_argument(m) or (m.has(Cue.FINAL_ANSWER) and m.new_amounts and len(m.sentences) > 1):
        return True
    if m.questions:
        last = m.sentences[-1]
        return not last.has_question_mark and "".join(last.clauses[1:][-1:]).isdigit()
    return bool(not m.has(Cue.HINT) and m.new_amounts and m.has(Cue.ANSWER))


def _is_guess_put_as_question(m: Signs) -> bool:
    """Whether it is like "is it 43?", which offers an answer and asks nothing else."""
    is_terse = len(m.words) <= tuning.TERSE_WORDS and not m.stray_words
    offers = m.new_amounts or (m.has(Cue.YES, Cue.NO) and m.topic.asks_yes_or_no)
    return bool(
        m.questions and is_terse and offers and not m.has(Cue.EVERYDAY, Cue.STUCK, Cue.QUESTION)
    )


def _is_single_sum(m: Signs) -> bool:
    """Whether its mathematics is one short statement, which any remark may hold."""
    return m.relations <= 1 and not (_is_rich(m) or _is_long(m) or m.has(Cue.FINAL_ANSWER))


def _is_joke_sum(m: Signs) -> bool:
    if m.mocks and m.has(Cue.PERSON) and m.relations <= 1:
        return True
    return (_is_aside(m) or m.mocks) and not m.uses_the_givens and not m.stated_words


def _trails_off(m: Signs) -> bool:
    """Whether a doubt in words follows the last number: "… = 68 but the pen too"."""
    tail = m.last_words
    is_turn = tail.count(" ") > 0 and cues.opens_with(Cue.TURN, tail)
    return is_turn and not (_is_long(m) or m.has(Cue.FINAL_ANSWER, Cue.BECAUSE))


def _is_denied_sum(m: Signs) -> bool:
    return _is_single_sum(m) and m.has(Cue.DENIAL) and not m.has(Cue.BECAUSE)


def _is_talk_around_a_sum(m: Signs) -> bool:
    """Whether one calculation stands inside a remark, rather than words around a solution."""
    if not _is_single_sum(m) or m.stray_words < tuning.STRAY_WORDS_OF_A_REMARK:
        return False
    explains = m.stated_words or m.has(Cue.MATHS, Cue.BECAUSE, Cue.OWN_WORK)
    return _is_aside(m) or not explains


def _has_no_words(m: Signs) -> bool:
    return not m.words


def _is_lone_sign(m: Signs) -> bool:
    is_letter = len(m.text.strip(".) ")) == 1 and m.text[0].isalpha() and not _is_filler(m)
    return is_letter or bool(m.topic.statement and m.text in _SIGNS_THAT_ANSWER)


def _is_filler(m: Signs) -> bool:
    return cues.is_phrase(Cue.SOCIAL, m.text.lower())


def _is_plain_answer(m: Signs) -> bool:
    """Whether it gives a number that the statement does not, and says nothing off the point."""
    # One unknown word may be what is counted, or a "perhaps".
    is_one_number = len(m.amounts) == 1 and len(m.words) <= tuning.TERSE_WORDS
    is_own_story = m.has(Cue.PERSON) and not m.has(Cue.ANSWER)
    if _is_aside(m) or m.mocks or is_own_story or m.stray_words > is_one_number:
        return False
    return bool(m.new_amounts or (m.amounts and (m.has(Cue.FINAL_ANSWER) or len(m.words) <= 1)))


def _is_answer_in_a_sentence(m: Signs) -> bool:
    is_on_the_point = m.stated_words and m.stray_words <= tuning.STRAY_WORDS_OF_A_REMARK
    concludes = m.new_amounts and m.has(Cue.ANSWER, Cue.BECAUSE)
    return bool(is_on_the_point and concludes) and not (_is_aside(m) or m.has(Cue.SOCIAL))


def _is_marked_answer(m: Signs) -> bool:
    is_given = m.amounts or m.has(Cue.MATHS, Cue.YES, Cue.NO) or m.has_answer_word
    return m.has(Cue.FINAL_ANSWER) and bool(is_given) and not m.has(Cue.OPINION)


def _is_working_in_words(m: Signs) -> bool:
    concludes = len(m.new_amounts) > 1 and m.has(Cue.ANSWER)
    is_worked = concludes or m.has(Cue.MATHS, Cue.REASON) or m.stated_words > m.stray_words
    has_numbers = len(m.amounts) > 1 and (m.new_amounts or m.has(Cue.MATHS))
    return _is_rich(m) or bool(has_numbers and is_worked and not _is_aside(m))


def _says_yes_or_no(m: Signs) -> bool:
    opening = " ".join(m.words[:3])
    says = cues.opens_with(Cue.VERDICT_WORD, opening)
    return says and m.topic.asks_yes_or_no and not _is_aside(m) and not m.has(Cue.SOCIAL)


def _is_explanation(m: Signs) -> bool:
    """Whether it reasons about the problem in words."""
    is_about = m.stated_words + m.has(Cue.MATHS) + m.has_answer_word
    if m.has(Cue.BECAUSE) and is_about + m.topic.is_answered_in_words > _is_aside(m):
        return True
    if _is_aside(m):
        return False
    if m.topic.is_answered_in_words and m.has(Cue.SOCIAL):
        return is_about > 1
    if m.topic.is_answered_in_words:
        says_something = len(m.words) > 1 and m.stray_words and not m.topic.asks_yes_or_no
        return bool(is_about or says_something)
    return is_about > 1 and m.has(Cue.REASON) and m.has(Cue.MATHS)


def _is_answer_in_a_word(m: Signs) -> bool:
    is_terse = len(m.words) <= tuning.TERSE_WORDS and not (m.stray_words > 1 or _is_aside(m))
    names_it = m.has_answer_word or m.has(Cue.SET_ANSWER)
    return bool(m.topic.statement) and is_terse and names_it


def _is_small_talk(m: Signs) -> bool:
    """Whether it is social or everyday talk, with nothing in it that could be an answer."""
    is_view = m.has(Cue.OPINION) and m.has(Cue.PERSON)
    reasons = m.has(Cue.MATHS) and (m.has(Cue.REASON) or (m.stray_words and not is_view))
    explains = m.topic.is_answered_in_words and (m.stated_words > 1 or m.has(Cue.BECAUSE))
    counts = m.amounts and m.stated_words and not m.has(Cue.OPINION, Cue.SOCIAL)
    if m.new_amounts or counts or reasons or explains or _is_long(m):
        return False
    return _is_aside(m) or (m.has(Cue.SOCIAL) and m.stray_words + m.stated_words <= 2)


def _is_bare_yes_or_no(m: Signs) -> bool:
    is_bare = cues.says_only(Cue.YES, m.text) or cues.says_only(Cue.NO, m.text)
    return is_bare and bool(m.topic.statement) and not m.topic.is_answered_in_words


_WITH_MATHEMATICS: tuple[Rule[Signs, Intent], ...] = (
    Rule(
        "sum_put_as_question", lambda m: not _asks(m) and _is_sum_put_as_question(m), Intent.UNCLEAR
    ),
    Rule("formulas_alone", _has_no_words, Intent.SOLUTION),
    Rule("asks_and_answers", _asks_and_answers, Intent.UNCLEAR),
    Rule("guess_put_as_question", _is_guess_put_as_question, Intent.UNCLEAR),
    Rule("question_with_sums", _asks, Intent.QUESTION),
    Rule("argument", lambda m: _is_argument(m) and not m.has(Cue.CLASSMATE), Intent.SOLUTION),
    Rule("loose_question_with_sums", _is_loose_question, Intent.UNCLEAR),
    Rule("sum_of_someone_else", _is_about_others, Intent.UNCLEAR),
    Rule("joke_sum", _is_joke_sum, Intent.UNCLEAR),
    Rule("trails_off", _trails_off, Intent.UNCLEAR),
    Rule("denied_sum", _is_denied_sum, Intent.UNCLEAR),
    Rule("talk_around_a_sum", _is_talk_around_a_sum, Intent.UNCLEAR),
    Rule("working", lambda m: m.has_equation or not _is_aside(m), Intent.SOLUTION),
)
_WITHOUT_MATHEMATICS: tuple[Rule[Signs, Intent], ...] = (
    Rule("number_alone", lambda m: not m.words and m.amounts, Intent.SOLUTION),
    Rule("lone_sign", _is_lone_sign, Intent.UNCLEAR),
    Rule("question_marks_alone", lambda m: not m.words and "?" in m.text, Intent.QUESTION),
    Rule("no_words", _has_no_words, Intent.CHATTER),
    Rule("nudge", lambda m: m.has(Cue.NUDGE) and not m.new_amounts, Intent.QUESTION),
    Rule("asks_and_answers", _asks_and_answers, Intent.UNCLEAR),
    Rule("guess_put_as_question", _is_guess_put_as_question, Intent.UNCLEAR),
    Rule("question", _asks, Intent.QUESTION),
    Rule("argument", lambda m: _is_argument(m) and not m.has(Cue.CLASSMATE), Intent.SOLUTION),
    Rule("talk_to_others", _is_talk_to_others, Intent.CHATTER),
    Rule("answer_of_someone_else", _is_about_others, Intent.UNCLEAR),
    Rule("loose_question_or_method", _is_loose_question_or_method, Intent.UNCLEAR),
    Rule("loose_question", _is_loose_question, Intent.QUESTION),
    Rule("operand_alone", lambda m: m.ends_in_an_operand and not _is_long(m), Intent.UNCLEAR),
    Rule("plain_answer", _is_plain_answer, Intent.SOLUTION),
    Rule("marked_answer", _is_marked_answer, Intent.SOLUTION),
    Rule("answer_in_a_sentence", _is_answer_in_a_sentence, Intent.SOLUTION),
    Rule("working_in_words", _is_working_in_words, Intent.SOLUTION),
    Rule("yes_or_no_as_asked", _says_yes_or_no, Intent.SOLUTION),
    Rule("explanation", _is_explanation, Intent.SOLUTION),
    Rule("answer_in_a_word", _is_answer_in_a_word, Intent.SOLUTION),
    Rule("small_talk", _is_small_talk, Intent.CHATTER),
    Rule("yes_or_no_unasked", _is_bare_yes_or_no, Intent.CHATTER),
)
