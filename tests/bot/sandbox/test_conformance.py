"""The `box` fixture checks all traffic against the specification; these tests check the rest."""

import re

import pytest

from bot.sandbox import limits
from bot.sandbox.methods import METHODS
from bot.sandbox.methods.params import STRINGS
from tests.support.conformance import SPEC_PATH, faults_of, spec

pytestmark = pytest.mark.skipif(not SPEC_PATH.exists(), reason="the specification is not at hand")

# Parameters of features that the sandbox does not have.
UNREAD = {"business_connection_id", "inline_message_id", "ip_address", "message_effect_id"}


def test_exactly_the_strings_of_every_method_are_read_as_strings():
    fields = [field for name in METHODS for field in spec()["methods"][name].get("fields", [])]
    assert {field["name"] for field in fields if field["types"] == ["String"]} - UNREAD == STRINGS


def test_the_reactions_are_telegrams():
    described = spec()["types"]["ReactionTypeEmoji"]["fields"][1]["description"]
    assert set(re.findall(r'"(.+?)"', described)) == limits.REACTIONS


def test_the_check_itself_notices_missing_unknown_and_mistyped_fields():
    assert faults_of({"id": "1", "is_bot": False, "age": 9}, ["User"], "user") == [
        "user.age is unknown",
        "user.id is not Integer",
        "user.first_name is missing",
    ]
