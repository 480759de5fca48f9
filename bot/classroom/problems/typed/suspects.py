"""Finding, in what would be shown to pupils, whatever could be an answer, a hint or a deadline."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.classroom.problems import deadline_text
from bot.classroom.problems.typed import numbering, sentences, shapes, tails
from bot.classroom.problems.typed.pieces import Piece, PieceRole, StyledText, shown_text
from bot.classroom.problems.typed.sentences import Sentence
from bot.classroom.problems.vocabulary import entries, has, is_only, opens
from evaluator.rules import Rule, first_rule

_LABELLED = re.compile(r"\W*([^\W\d_][^\d:=?]{0,24}?)\s*[:：]\s*(?=\S)")
_LEADING_WORD = re.compile(r"\W*([^\W\d_][\w’'ʼ]{4,})\s*[-–—:=.]?\s*")
_NEAR_HEADINGS = (PieceRole.ANSWER, PieceRole.SOLUTION, PieceRole.HINT, PieceRole.DEADLINE)
_SENTENCE_RULES: tuple[Rule[Sentence, PieceRole], ...] = (
    Rule("speaks of handing in", lambda s: shapes.is_about_deadline(s.text), PieceRole.DEADLINE),
    Rule("a spoiler", lambda s: s.is_spoiler and _is_hidden_key(s), PieceRole.ANSWER),
    Rule("the story or the task", lambda s: not s.is_afterword, PieceRole.STATEMENT),
    Rule(
        "a day or a time",
        lambda s: deadline_text.is_moment(s.text) and not shapes.is_mathematics(s.text),
        PieceRole.DEADLINE,
    ),
    Rule("a wish", lambda s: is_only(s.text, "wish", "chatter"), PieceRole.STATEMENT),
    Rule(
        "a bare value",
        lambda s: (
            shapes.is_bare_value(s.text) and not shapes.is_manner(s.text) and not _is_given(s)
        ),
        PieceRole.ANSWER,
    ),
    Rule(
        "a finished sum",
        lambda s: s.is_last and shapes.has_finished_sum(s.text),
        PieceRole.SOLUTION,
    ),
    Rule("a further step", lambda s: s.is_last and s.is_further_step, PieceRole.SOLUTION),
    Rule("more of the story", lambda s: not s.is_last, PieceRole.STATEMENT),
    Rule("a nudge", lambda s: opens(s.text, "nudge") and len(s.text.split()) > 2, PieceRole.HINT),
    Rule(
        "names a day",
        lambda s: deadline_text.names_a_day(s.text) and has(s.text, "by"),
        PieceRole.DEADLINE,
    ),
    Rule("handing in", lambda s: opens(s.text, "handing_in") and ":" in s.text, PieceRole.DEADLINE),
    Rule(
        "how to answer",
        lambda s: shapes.is_manner(s.text) and not _ends_in_key(s),
        PieceRole.STATEMENT,
    ),
    Rule("holds the key", lambda s: s.gives_key and not _is_data(s.text), PieceRole.SOLUTION),
    Rule("ends in a value, where no key was read", lambda s: _ends_in_value(s), PieceRole.ANSWER),
    Rule("a condition", lambda s: opens(s.text, "condition"), PieceRole.STATEMENT),
    Rule("anything, where no key was read", lambda s: not s.keys, PieceRole.ANSWER),
)


def set_apart(pieces: Sequence[Piece]) -> list[Piece]:
    """Cut out of the statement, as doubtful pieces, all that may not be meant for pupils."""
    keys = [
        key for p in pieces if p.role is PieceRole.ANSWER and p.value for key in _values(p.value)
    ]
    places = [n for n, p in enumerate(pieces) if p.role is PieceRole.STATEMENT and not p.doubtful]
    cuts = [(n, *span) for n in places for span in sentences.spans_in(pieces[n].typed.text)]
    typed = [pieces[n].typed.cut(start, end) for n, start, end in cuts]
    found: dict[int, list[Piece]] = {n: [] for n in places}
    for (n, _, _), text, sentence in zip(
        cuts, typed, sentences.in_context(typed, keys), strict=True
    ):
        for piece in _judged(text, sentence):
            _append(found[n], piece)
    cut = [each for n, piece in enumerate(pieces) for each in found.get(n) or [piece]]
    is_about_points = not keys and has(shown_text(cut).text, "point_units")
    return _merged([_as_likely_key(piece) if is_about_points else piece for piece in cut])


def _as_likely_key(piece: Piece) -> Piece:
    """Under a question about points, a bare "14 points" may be its answer and not its worth."""
    is_bare = piece.role is PieceRole.POINTS and re.match(r"\W*\d+\s*[^\W\d]", piece.typed.text)
    return replace(piece, doubtful=True) if is_bare else piece


def guess_heading(text: str) -> tuple[PieceRole, str] | None:
    """The role and value of a line that starts with a misspelt heading, such as "Anwser: 5"."""
    found = _LEADING_WORD.match(text)
    rest = text[found.end() :] if found else ""
    if not found or not (":" in found[0] or shapes.is_bare_value(rest)):
        return None
    word = found[1].lower()
    if has(word, "task", "computing", "condition", "statement"):
        return None
    for role in _NEAR_HEADINGS:
        slips = 1 if len(word) < 8 else 2
        if process.extractOne(word, entries(role.value), scorer=OSA.distance, score_cutoff=slips):
            return None if word in entries(role.value) else (role, rest.strip())
    return None


def _judged(typed: StyledText, sentence: Sentence) -> list[Piece]:
    """The sentence as one piece, or as the task and its doubtful tail."""
    if sentence.earlier and (misspelt := guess_heading(sentence.text)):
        return [Piece(misspelt[0], typed, misspelt[1], doubtful=True)]
    rule = first_rule(_SENTENCE_RULES, sentence)
    if rule and rule.outcome is not PieceRole.STATEMENT:
        start = _doubt_start(typed, rule.outcome, sentence)
        value = _unwrapped(typed.text[start:], rule.outcome)
        return _cut_at(typed, start, rule.outcome, value)
    if tail := tails.find(typed.text, sentence):
        return _cut_at(typed, tail[0], PieceRole.ANSWER, tail[1].strip())
    return [Piece(PieceRole.STATEMENT, typed, typed.text.strip())]


def _doubt_start(typed: StyledText, role: PieceRole, sentence: Sentence) -> int:
    """A task keeps its own words when only a spoiler or a last clause is in doubt."""
    if sentence.is_afterword:
        return 0
    if role is PieceRole.ANSWER:
        return min(span.start for span in typed.styles if span.url is None)
    breaks = re.finditer(r",\s|\s\(|\s[-–—]\s", typed.text)
    starts = (
        found.start()
        for found in breaks
        if shapes.is_about_deadline(typed.text[found.end() :])
        and shapes.is_task(typed.text[: found.start()])
    )
    return max(starts, default=0)


def _cut_at(typed: StyledText, start: int, role: PieceRole, value: str) -> list[Piece]:
    start = len(typed.text[:start].rstrip())
    shown = [Piece(PieceRole.STATEMENT, typed.cut(0, start), typed.text[:start].strip())]
    return [*(shown if start else []), Piece(role, typed.cut(start), value, doubtful=True)]


def _is_hidden_key(sentence: Sentence) -> bool:
    return (
        sentence.gives_key
        if sentence.keys
        else sentence.is_last
        and bool(sentence.earlier or "?" in sentence.text or shapes.is_task(sentence.text))
    )


def _ends_in_key(sentence: Sentence) -> bool:
    """Whether an instruction has a value tacked on: "Give your answer in km: 56"."""
    found = re.search(rf"[:=(]\s*({shapes.NUMBER})\s*\w{{0,4}}\W*$", sentence.text)
    if found is None or has(sentence.text, "condition"):
        return False
    names_a_constant = re.search(r"(?:\bpi|(?<!\w)[^\W\d_])\s*$", sentence.text[: found.start()])
    return not names_a_constant and sentence.may_be_key(found[1])


def _ends_in_value(sentence: Sentence) -> bool:
    """Whether it is like "For checking: 160", and not like "Take g = 10"."""
    found = re.search(r"\d\S*(?: \w{1,4})?\W*$", sentence.text)
    return found is not None and not sentence.keys and not re.search("[=≈]", sentence.text)


def _is_given(sentence: Sentence) -> bool:
    """Whether it is like "π ≈ 3.14" in a problem whose key is something else."""
    names_a_value = re.match(r"\W*\w+\s*[=≈]", sentence.text) is not None
    return names_a_value and not sentence.may_be_key(sentence.text) and not sentence.is_further_step


def _is_data(text: str) -> bool:
    return "=" not in text and len(re.findall(r"\d+[,;]\s", text)) > 1


def _values(key: str) -> list[str]:
    """A key's values, without the labels of parts, a leading "x =" or a unit."""
    labels = [*numbering.run_in(key)]
    values = numbering.by_label(key, labels).values() if labels else [key]
    plain = (re.fullmatch(rf"(?:\w\s*=\s*)?({shapes.NUMBER})(?:\s+\D*)?", v) for v in values)
    return [found[1] if found else value for found, value in zip(plain, values, strict=True)]


def _unwrapped(text: str, role: PieceRole) -> str:
    """The likely value of a doubtful sentence, without brackets, arrows or an unknown label."""
    if role is PieceRole.DEADLINE:
        return deadline_text.moment_in(text)
    text = re.sub(r"^(?:\s|=>|-+>|[-–—]\s|[=→⇒➡👉🔑✅✔\ufe0f])+", "", text).strip()
    text = text[1:-1] if re.fullmatch(r"[(\[][^()\[\];]*[)\]]", text) else text
    lead = _LABELLED.match(text) or re.match(r"(?:[^\W\d_]{2,}['’]?s?,? )+(?=-?\d[^=]*$)", text)
    return (
        text[lead.end() :]
        if lead and role is PieceRole.ANSWER and not opens(text, "yes_no")
        else text
    )


def _append(line: list[Piece], piece: Piece) -> None:
    if line and not line[-1].doubtful and not piece.doubtful:
        typed = line[-1].typed + piece.typed
        line[-1] = Piece(PieceRole.STATEMENT, typed, typed.text.strip())
    else:
        line.append(piece)


def _merged(pieces: Sequence[Piece]) -> list[Piece]:
    """Doubtful lines of one working, or of one lettered key, are asked about once, together."""
    merged: list[Piece] = []
    for piece in pieces:
        last = merged[-1] if merged else None
        if last and _belong_together(last, piece):
            value = last.value + piece.typed.text
            merged[-1] = replace(last, typed=last.typed + piece.typed, value=value)
        else:
            merged.append(piece)
    return merged


def _belong_together(last: Piece, piece: Piece) -> bool:
    if not (
        last.doubtful and piece.doubtful and piece.role in (PieceRole.SOLUTION, PieceRole.ANSWER)
    ):
        return False
    are_lettered = all(numbering.opening_mark(each.value) for each in (last, piece))
    return last.role is PieceRole.SOLUTION or (last.role is PieceRole.ANSWER and are_lettered)
