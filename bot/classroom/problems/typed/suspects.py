"""Finding, in what would be shown to pupils, whatever could be an answer, a hint or a deadline."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.classroom.problems import deadline_text
from bot.classroom.problems.typed import numbering, shapes
from bot.classroom.problems.typed.numbering import PartMark
from bot.classroom.problems.typed.pieces import Piece, Role, StyledText, shown_text
from bot.classroom.problems.vocabulary import entries, has, is_only, opens, pattern
from evaluator.rules import Rule, first_rule

_LABELLED = re.compile(r"\W*([^\W\d_][^\d:=?]{0,24}?)\s*[:：]\s*(?=\S)")
_LEADING_WORD = re.compile(r"\W*([^\W\d_][\w’'ʼ]{4,})\s*[-–—:=.]?\s*")
_BRACKET_TAIL = re.compile(
    r"(?<=[^-+−*×·:/÷=^,;)\s])\s+[(\[{]([^()\[\]{}]+)[)\]}](?:\W+\w+){0,2}\W*$"
)
_ARROW_TAIL = re.compile(r"\s*(?:=>|-+>|[→⇒➡👉🔑]|//|(?<=\s)\|(?=\s[^|]*$))\W*?([-−(]?\w[^?→⇒>]*)$")
_EQUALS_TAIL = re.compile(r"\s*[=≈]\s*([^=?_…]+?)\.?\s*$")
_ROOT_TAIL = re.compile(
    rf"(?<=[\d)])[,;]?\s+([^\W\d_]\d?\s*[=<>≤≥]\s*{shapes.NUMBER}[^?]{{0,20}})$"
)
_DASH_TAIL = re.compile(r"(?:(?<=[^\W\d_]{3})\s+[-–]|\s+—)\s+(\w[^?]{0,20})$")
_CUED_TAIL = re.compile(
    rf"[\s,;(]*{pattern('outcome')}:?\s+((?:\w\s?=\s?)?[-−]?\d[^?)]*)[^?]*$", re.IGNORECASE
)
_TICK = re.compile(r"\s*[✅✔✓☑]\ufe0f?\s*$")
_NEAR_HEADINGS = (Role.ANSWER, Role.SOLUTION, Role.HINT, Role.DEADLINE)


@dataclass(frozen=True, slots=True)
class _Sentence:
    """A sentence of the statement, without its part's mark, and what stands around it."""

    text: str
    earlier: str
    """The statement before it."""
    keys: Sequence[str]
    """The answers that were read from headings."""
    is_afterword: bool
    """It follows the task, and is none itself."""
    is_last: bool
    """No task follows it."""
    is_spoiler: bool

    @property
    def gives_key(self) -> bool:
        return any(_holds(self.text, key) and not _holds(self.earlier, key) for key in self.keys)

    def may_be_key(self, value: str) -> bool:
        return not self.keys or any(_holds(value, key) for key in self.keys)

    @property
    def is_further_step(self) -> bool:
        """Whether it is an equation in the one unknown of an earlier equation."""
        letters = shapes.unknowns(self.text)
        is_equation = shapes.is_mathematics(self.text) and shapes.is_relation(self.text)
        known = shapes.is_relation(self.earlier) and letters <= shapes.unknowns(self.earlier)
        return bool(is_equation and known and len(letters) == 1)


_SENTENCE_RULES: tuple[Rule[_Sentence, Role], ...] = (
    Rule("speaks of handing in", lambda s: shapes.is_about_deadline(s.text), Role.DEADLINE),
    Rule("a spoiler", lambda s: s.is_spoiler and _is_hidden_key(s), Role.ANSWER),
    Rule("the story or the task", lambda s: not s.is_afterword, Role.STATEMENT),
    Rule(
        "a day or a time",
        lambda s: deadline_text.is_moment(s.text) and not shapes.is_mathematics(s.text),
        Role.DEADLINE,
    ),
    Rule("a wish", lambda s: is_only(s.text, "wish", "chatter"), Role.STATEMENT),
    Rule(
        "a bare value",
        lambda s: shapes.is_bare_value(s.text) and not shapes.is_manner(s.text),
        Role.ANSWER,
    ),
    Rule("a finished sum", lambda s: s.is_last and shapes.has_finished_sum(s.text), Role.SOLUTION),
    Rule("a further step", lambda s: s.is_last and s.is_further_step, Role.SOLUTION),
    Rule("more of the story", lambda s: not s.is_last, Role.STATEMENT),
    Rule("a nudge", lambda s: opens(s.text, "nudge") and len(s.text.split()) > 2, Role.HINT),
    Rule(
        "names a day",
        lambda s: deadline_text.names_a_day(s.text) and has(s.text, "by"),
        Role.DEADLINE,
    ),
    Rule("handing in", lambda s: opens(s.text, "handing_in") and ":" in s.text, Role.DEADLINE),
    Rule(
        "how to answer", lambda s: shapes.is_manner(s.text) and not _ends_in_key(s), Role.STATEMENT
    ),
    Rule("holds the key", lambda s: s.gives_key and not _is_data(s.text), Role.SOLUTION),
    Rule("ends in a value, where no key was read", lambda s: _ends_in_value(s), Role.ANSWER),
    Rule("a condition", lambda s: opens(s.text, "condition"), Role.STATEMENT),
    Rule("anything, where no key was read", lambda s: not s.keys, Role.ANSWER),
)


def set_apart(pieces: Sequence[Piece]) -> list[Piece]:
    """Cut out of the statement, as doubtful pieces, all that may not be meant for pupils."""
    keys = [key for p in pieces if p.role is Role.ANSWER and p.value for key in _values(p.value)]
    places = [n for n, p in enumerate(pieces) if p.role is Role.STATEMENT and not p.doubtful]
    cuts = [(n, *span) for n in places for span in _sentence_spans(pieces[n].typed.text)]
    typed = [pieces[n].typed.cut(start, end) for n, start, end in cuts]
    found: dict[int, list[Piece]] = {n: [] for n in places}
    for (n, _, _), text, sentence in zip(cuts, typed, _in_context(typed, keys), strict=True):
        for piece in _judged(text, sentence):
            _append(found[n], piece)
    cut = [each for n, piece in enumerate(pieces) for each in found.get(n) or [piece]]
    is_about_points = not keys and has(shown_text(cut).text, "point_units")
    return _merged([_as_likely_key(piece) if is_about_points else piece for piece in cut])


def _as_likely_key(piece: Piece) -> Piece:
    """Under a question about points, a bare "14 points" may be its answer and not its worth."""
    is_bare = piece.role is Role.POINTS and re.match(r"\W*\d+\s*[^\W\d]", piece.typed.text)
    return replace(piece, doubtful=True) if is_bare else piece


def guess_heading(text: str) -> tuple[Role, str] | None:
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


def _sentence_spans(line: str) -> list[tuple[int, int]]:
    """Sentences, which are also cut at the marks of parts but never just after one."""
    marks = [m for m in (numbering.opening_mark(line), *numbering.run_in(line).values()) if m]
    starts = {start for start, _ in shapes.sentences(line)} - {mark.end for mark in marks}
    colon = line.find(": ") + 1
    starts |= {colon} if colon and shapes.is_about_deadline(line[:colon]) else set()
    starts |= {len(line[: mark.start].rstrip()) for mark in marks if not mark.starts_line}
    return list(zip(sorted(starts), [*sorted(starts)[1:], len(line)], strict=True))


def _in_context(typed: Sequence[StyledText], keys: Sequence[str]) -> Iterator[_Sentence]:
    marks = _part_marks([each.text for each in typed])
    texts = [t.text[m.end if m else 0 :].strip() for t, m in zip(typed, marks, strict=True)]
    tasks = [shapes.is_task(text) for text in texts]
    if tasks and not any(tasks):
        tasks[0] = True
    earlier, asked = "", False
    for n, (text, mark) in enumerate(zip(texts, marks, strict=True)):
        next_part = next((m for m in range(n + 1, len(marks)) if marks[m]), len(marks))
        is_task = tasks[n] or mark is not None or _is_subject(text, earlier)
        is_spoiler = any(span.url is None for span in typed[n].styles)
        is_last = not any(tasks[n + 1 : next_part])
        yield _Sentence(text, earlier, keys, asked and not is_task, is_last, is_spoiler)
        earlier, asked = f"{earlier}\n{text}", asked or tasks[n] or mark is not None


def _part_marks(sentences: Sequence[str]) -> list[PartMark | None]:
    """The mark of each sentence that starts a part. Labels that come round again are answers."""
    marks: list[PartMark | None] = []
    labels: list[str] = []
    for n, sentence in enumerate(sentences):
        mark = numbering.opening_mark(sentence)
        if mark and mark.label.isdigit() and shapes.has_finished_sum(sentence):
            # Numbered sums under a question are the steps of its solution.
            mark = None if any("?" in each for each in sentences[:n]) else mark
        is_new = mark and mark.label not in labels and sentence[mark.end :].strip(" .")
        if mark and is_new and _comes_next(mark.label, labels):
            labels.append(mark.label)
            marks.append(mark)
        else:
            marks.append(None)
    return marks


def _comes_next(label: str, labels: Sequence[str]) -> bool:
    return (
        not labels
        or numbering.place_of(label) == 0
        or any(numbering.follows(label, each) for each in labels)
    )


def _is_subject(text: str, earlier: str) -> bool:
    """Whether it is what the task is about, as the equation under "Solve the equation." is."""
    if earlier.rstrip().endswith((":", ",", ";")):
        return True
    if not shapes.has_mathematics(earlier):
        is_answer = shapes.is_bare_value(text) and earlier.rstrip().endswith(("?", "."))
        return shapes.has_mathematics(text) and not is_answer and not opens(text, "manner")
    pair = (text, earlier.rpartition("\n")[2])
    is_solved, was_solved = (re.search(r"(?:^|[^-+\w] )\w\s*=", each) is not None for each in pair)
    is_in_system = all(map(shapes.is_relation, pair)) and len(shapes.unknowns(text)) > 1
    is_answer = shapes.is_bare_value(text) or (is_solved and not was_solved)
    return is_in_system and shapes.is_mathematics(text) and not is_answer


def _judged(typed: StyledText, sentence: _Sentence) -> list[Piece]:
    """The sentence as one piece, or as the task and its doubtful tail."""
    if sentence.earlier and (misspelt := guess_heading(sentence.text)):
        return [Piece(misspelt[0], typed, misspelt[1], doubtful=True)]
    rule = first_rule(_SENTENCE_RULES, sentence)
    if rule and rule.outcome is not Role.STATEMENT:
        start = _doubt_start(typed, rule.outcome, sentence)
        value = _unwrapped(typed.text[start:], rule.outcome)
        return _cut_at(typed, start, rule.outcome, value)
    if tail := _tail(typed.text, sentence):
        return _cut_at(typed, tail[0], Role.ANSWER, tail[1].strip())
    return [Piece(Role.STATEMENT, typed, typed.text.strip())]


def _doubt_start(typed: StyledText, role: Role, sentence: _Sentence) -> int:
    """A task keeps its own words when only a spoiler or a last clause is in doubt."""
    if sentence.is_afterword:
        return 0
    if role is Role.ANSWER:
        return min(span.start for span in typed.styles if span.url is None)
    breaks = re.finditer(r",\s|\s\(|\s[-–—]\s", typed.text)
    starts = (
        found.start()
        for found in breaks
        if shapes.is_about_deadline(typed.text[found.end() :])
        and shapes.is_task(typed.text[: found.start()])
    )
    return max(starts, default=0)


def _cut_at(typed: StyledText, start: int, role: Role, value: str) -> list[Piece]:
    start = len(typed.text[:start].rstrip())
    shown = [Piece(Role.STATEMENT, typed.cut(0, start), typed.text[:start].strip())]
    return [*(shown if start else []), Piece(role, typed.cut(start), value, doubtful=True)]


def _tail(text: str, sentence: _Sentence) -> tuple[int, str] | None:
    """Where an answer that is tacked on to a task starts, and its value."""
    if tick := _TICK.search(text):
        mark = numbering.opening_mark(text)
        return (tick.start(), mark.label) if mark else None
    tails = (
        (_CUED_TAIL, _is_outcome),
        (_BRACKET_TAIL, _is_bracketed_key),
        (_ARROW_TAIL, _is_last_arrow),
        (_ROOT_TAIL, _is_root),
        (_EQUALS_TAIL, _is_result),
        (_DASH_TAIL, _is_value_after_task),
    )
    for shape, is_answer in tails:
        found = shape.search(text) if sentence.is_last or shape is _EQUALS_TAIL else None
        if found and sentence.may_be_key(found[1]) and is_answer(found, sentence):
            return found.start(), found[1]
    return None


def _is_outcome(found: re.Match[str], sentence: _Sentence) -> bool:
    """Whether "should be 12" follows the task, and is no part of "if you add 5 you get 12"."""
    before = found.string[: found.start()]
    is_in_condition = has(before, "if") and not found[0].lstrip().startswith("(")
    return (sentence.is_afterword or shapes.is_task(before)) and not is_in_condition


def _is_bracketed_key(found: re.Match[str], sentence: _Sentence) -> bool:
    inside = found[1]
    is_point_or_interval = re.search(r"\d\s*[;,]\s", inside) and "=" not in inside
    if is_point_or_interval or shapes.is_manner(inside) or opens(inside, "condition"):
        return False
    is_at_end = not re.search(r"[\w=?]", found.string[found.end(1) :])
    is_value = shapes.is_bare_value(inside) and "?" not in found.string[found.end(1) :]
    return is_value or (is_at_end and shapes.is_mathematics(inside))


def _is_last_arrow(found: re.Match[str], sentence: _Sentence) -> bool:
    before = found.string[: found.start()]
    is_limit = re.search(r"(?<![\w+*^-])[^\W\d_]$", before) and not before.endswith("= x")
    return not is_limit and not re.search("->|→", before)


def _is_root(found: re.Match[str], sentence: _Sentence) -> bool:
    before = found.string[: found.start()]
    is_about_it = found[1][0] in shapes.unknowns(before) and shapes.is_relation(before)
    return bool(is_about_it) and not has(before, "condition")


def _is_result(found: re.Match[str], sentence: _Sentence) -> bool:
    """Whether the task is to work out the left side, and the right side does that."""
    before = found.string[: found.start()]
    task = sentence.earlier + before
    if has(task, "claiming") or "?" in before or has(before, "condition") or not sentence.is_last:
        return False
    left = re.split(r"[^\W\d_]{3,}:?|\s\(?\w\)\s", before)[-1]
    is_named = re.fullmatch(r"\s*\w{1,2}(?:\(\w\))?", left) and not left.strip()[0].isdigit()
    # An x between two numbers is a times sign.
    sides = re.sub(r"(?<=\d)\s?[xх]\s?(?=\d)", "*", f"{left} = {found[1]}")
    is_sum = re.search(r"\d", left) and not shapes.unknowns(sides) and not re.search("[_□☐]", sides)
    return not is_named and "=" not in left and bool(is_sum or has(task, "computing"))


def _is_value_after_task(found: re.Match[str], sentence: _Sentence) -> bool:
    """Whether the dash follows a whole task, and is not the "—" of "a side — 5 cm"."""
    is_in_list = re.search(r"\s[-–—]\s|,", found.string[: found.start()])
    is_word = found[1].isalpha() and len(found[1]) > 2 and opens(found.string, "question")
    is_value = is_word or shapes.is_bare_value(found[1])
    return shapes.is_task(found.string) and is_value and not is_in_list


def _is_hidden_key(sentence: _Sentence) -> bool:
    return (
        sentence.gives_key
        if sentence.keys
        else sentence.is_last
        and bool(sentence.earlier or "?" in sentence.text or shapes.is_task(sentence.text))
    )


def _ends_in_key(sentence: _Sentence) -> bool:
    """Whether an instruction has a value tacked on: "Give your answer in km: 56"."""
    found = re.search(rf"[:=(]\s*({shapes.NUMBER})\s*\w{{0,4}}\W*$", sentence.text)
    if found is None or has(sentence.text, "condition"):
        return False
    names_a_constant = re.search(r"(?:\bpi|(?<!\w)[^\W\d_])\s*$", sentence.text[: found.start()])
    return not names_a_constant and sentence.may_be_key(found[1])


def _ends_in_value(sentence: _Sentence) -> bool:
    """Whether it is like "For checking: 160", and not like "Take g = 10"."""
    found = re.search(r"\d\S*(?: \w{1,4})?\W*$", sentence.text)
    return found is not None and not sentence.keys and not re.search("[=≈]", sentence.text)


def _is_data(text: str) -> bool:
    return "=" not in text and len(re.findall(r"\d+[,;]\s", text)) > 1


def _holds(text: str, key: str) -> bool:
    """Whether the key stands in the text as a whole, however it is spaced."""
    spaced = r"\s*".join(map(re.escape, "".join(key.split())))
    return re.search(rf"(?<![\w.,/]){spaced}(?![\w/]|[.,]\d)", text, re.IGNORECASE) is not None


def _values(key: str) -> list[str]:
    """A key's values, without the labels of parts, a leading "x =" or a unit."""
    labels = [*numbering.run_in(key)]
    values = numbering.by_label(key, labels).values() if labels else [key]
    plain = (re.fullmatch(rf"(?:\w\s*=\s*)?({shapes.NUMBER})(?:\s+\D*)?", v) for v in values)
    return [found[1] if found else value for found, value in zip(plain, values, strict=True)]


def _unwrapped(text: str, role: Role) -> str:
    """The likely value of a doubtful sentence, without brackets, arrows or an unknown label."""
    if role is Role.DEADLINE:
        return deadline_text.moment_in(text)
    text = re.sub(r"^(?:\s|=>|-+>|[-–—]\s|[=→⇒➡👉🔑✅✔\ufe0f])+", "", text).strip()
    text = text[1:-1] if re.fullmatch(r"[(\[][^()\[\];]*[)\]]", text) else text
    lead = _LABELLED.match(text) or re.match(r"(?:[^\W\d_]{2,}['’]?s?,? )+(?=-?\d[^=]*$)", text)
    return (
        text[lead.end() :] if lead and role is Role.ANSWER and not opens(text, "yes_no") else text
    )


def _append(line: list[Piece], piece: Piece) -> None:
    if line and not line[-1].doubtful and not piece.doubtful:
        typed = line[-1].typed + piece.typed
        line[-1] = Piece(Role.STATEMENT, typed, typed.text.strip())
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
    if not (last.doubtful and piece.doubtful and piece.role in (Role.SOLUTION, Role.ANSWER)):
        return False
    are_lettered = all(numbering.opening_mark(each.value) for each in (last, piece))
    return last.role is Role.SOLUTION or (last.role is Role.ANSWER and are_lettered)
