"""Servers that think, refuse options, are busy, have a small context or stand behind a proxy."""

import json
import os
from dataclasses import replace

import pytest

from evaluator import InputError
from evaluator.model import Label, Problem, RubricItem
from evaluator.outside.client import ModelBusy, NoAnswer
from evaluator.outside.opinion import second_opinion, tokens_in
from evaluator.outside.proxies import proxy_for
from tests.support.outside import Reply, opinion, serve_model

PROBLEM = Problem("Prove that n² + n is even.", reference="n(n + 1) has an even factor.")
PROOF = "One of two neighbours is even."


@pytest.fixture
def server():
    with serve_model() as fake:
        yield fake


@pytest.fixture
def set_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    return monkeypatch.setenv


def ask(server, problem=PROBLEM, labels=(), solution=PROOF, **options):
    return second_opinion(server.client(**options), problem, labels, solution)


def refuses(complaint):
    return Reply(json.dumps({"error": {"message": complaint}}).encode(), status=400)


def cut_off(**message):
    return Reply(
        json.dumps({"choices": [{"message": message, "finish_reason": "length"}]}).encode()
    )


@pytest.mark.parametrize(
    "message", [{}, {"content": None}, {"content": ""}, {"content": "<think>"}]
)
def test_a_model_that_thinks_its_tokens_away_gets_more(server, message):
    server.replies = [cut_off(**message), opinion("correct")]
    assert ask(server).correct
    assert [(each["reasoning_effort"], each["max_tokens"]) for each in server.requests] == [
        ("none", 2000),
        ("none", 16000),
    ]


def test_a_model_that_never_stops_thinking_is_named_as_such(server):
    server.replies = [cut_off()]
    with pytest.raises(NoAnswer, match="thinking"):
        ask(server)
    assert len(server.requests) == 2


def test_a_reasoning_model_keeps_the_schema_and_is_not_searched_again(server):
    server.replies = [
        refuses("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
        refuses("Unsupported value: 'reasoning_effort' does not support 'none'."),
        refuses("Unsupported value: 'temperature' does not support 0."),
        opinion("correct"),
    ]
    assert ask(server).correct
    assert ask(server).correct
    assert len(server.requests) == 5
    last = server.requests[-1]
    assert last.keys() - {"model", "messages"} == {
        *("reasoning_effort", "max_completion_tokens", "response_format")
    }
    assert last["reasoning_effort"] == "low"


def test_a_server_that_names_nothing_loses_the_schema_last(server):
    server.replies = [*[refuses("no")] * 3, opinion("correct")]
    assert ask(server).correct
    assert ["response_format" in each for each in server.requests] == [True, True, True, False]
    assert server.requests[-1].keys() == {"model", "messages"}


def test_a_short_wait_is_waited_and_a_long_one_is_passed_on(server):
    server.replies = [Reply(status=429, retry_after="0"), opinion("correct")]
    assert ask(server).correct
    server.replies = [Reply(status=429, retry_after="120")]
    with pytest.raises(ModelBusy) as busy:
        ask(server)
    assert busy.value.seconds == 120


def test_the_prompt_stays_within_the_context_and_the_solution_whole(server):
    server.replies = [opinion("correct")]
    labels = [Label(f"{n} " + "число парне " * 110, n % 2 == 0) for n in range(6)]
    ask(server, labels=labels)
    assert sum(tokens_in(each["content"]) for each in server.requests[-1]["messages"]) <= 3096
    assert 0 < len(server.case()["examples"]) < 6
    assert server.case()["solution"] == PROOF
    ask(server, labels=labels, context_tokens=16000)
    assert len(server.case()["examples"]) == 6
    with pytest.raises(NoAnswer, match="too long"):
        ask(server, solution="1+1=2 " * 1000)


def test_the_model_suggests_a_rubrics_items(server):
    server.replies = [opinion("incorrect", items_met=[2, 7])]
    problem = replace(PROBLEM, rubric=(RubricItem("factors"), RubricItem("neighbours")))
    assert ask(server, problem).met == (False, True)
    assert server.case()["rubric"][1] == {"number": 2, "item": "neighbours"}


def test_a_model_on_this_machine_is_not_asked_through_the_proxy(server, set_proxy):
    server.replies = [opinion("correct")]
    with serve_model() as proxy:
        set_proxy("HTTP_PROXY", proxy.url.removesuffix("/v1"))
        set_proxy("ALL_PROXY", "socks5://proxy.invalid:1080")
        assert ask(server).correct
    assert not proxy.requests


@pytest.mark.parametrize(
    ("url", "proxy"),
    [
        ("https://api.invalid", "http://proxy.invalid:3128"),
        ("https://localhost:8081", None),
        ("https://[::1]", None),
        ("https://127.0.0.2", None),
    ],
)
def test_a_bare_host_and_port_is_an_http_proxy(set_proxy, url, proxy):
    set_proxy("HTTPS_PROXY", "proxy.invalid:3128")
    assert proxy_for(url) == proxy


@pytest.mark.parametrize(
    ("proxy", "fault"),
    [("socks5://me:secret@proxy.invalid:1080", "a socks5 proxy"), ("secret:port", "a mistake")],
)
def test_a_proxy_that_cannot_be_used_is_named(set_proxy, proxy, fault):
    set_proxy("ALL_PROXY", proxy)
    with pytest.raises(InputError, match=f"ALL_PROXY.*{fault}") as raised:
        proxy_for("https://api.invalid")
    assert "secret" not in str(raised.value)
