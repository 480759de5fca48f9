import pytest

from bot.locales import LANGUAGES, Words
from evaluator.diagnosis.names import Diagnosis


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", Diagnosis)
def test_each_name_has_texts_that_hold_no_number(name, language):
    for text in (Words(language)(f"diagnosis-{name}"), Words(language)(f"nudge-{name}")):
        assert text
        assert not any(character.isdigit() for character in text)
