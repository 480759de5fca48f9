"""Take one more name out of rows that are already anonymised."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from evaluator.rows import Row, problem_id_for
from importers.privacy.anonymiser import SOMEONE
from importers.privacy.roster import OUTSIDER, WORD, Closeness, Roster


def hide_name(rows: Iterable[Row], name: str) -> Iterator[Row]:
    """Replace the name, in any grammatical case, wherever it stands in the rows."""
    roster = Roster()
    roster.add_name(OUTSIDER, name)

    def stand_in(word: re.Match[str]) -> str:
        found = roster.match(word[0])
        is_own = found and found.closeness <= Closeness.OWN_INFLECTED
        is_name = found and is_own and (word[0][0].isupper() or not found.doubtful)
        return SOMEONE if is_name or word[0].casefold() == name.casefold() else word[0]

    def hidden(text: str | None) -> str | None:
        return text and WORD.sub(stand_in, text)

    for row in rows:
        statement = WORD.sub(stand_in, row.problem.statement)
        problem = replace(
            row.problem,
            statement=statement,
            answer=hidden(row.problem.answer),
            reference=hidden(row.problem.reference),
            id=problem_id_for(statement),
        )
        yield replace(row, problem=problem, solution=hidden(row.solution))
