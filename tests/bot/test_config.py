import re
from pathlib import Path

import pytest

from bot.config import known_keys, load_config
from evaluator.errors import InputError
from importers.privacy.pseudonyms import load_key

EXAMPLE = Path(__file__).parents[2] / "config.example.yaml"
TOKEN = 'telegram:\n  token: "123:s3cret"\n'


@pytest.fixture
def write(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "config.yaml"
        path.write_bytes(text.encode(encoding))
        return path

    return write


def test_the_contracts_keys_are_enough(write, tmp_path):
    config = load_config(
        write(
            TOKEN + "  api_url: http://127.0.0.1:8081/\nowners: [111]\ndatabase: m.db\nlanguage: uk"
        )
    )
    assert config.telegram.token == "123:s3cret"
    assert config.telegram.api_url == "http://127.0.0.1:8081"
    assert (config.owners, config.language) == ((111,), "uk")
    assert config.database == tmp_path / "m.db"
    assert "s3cret" not in repr(config)


def test_the_environment_overrides_the_token(write, monkeypatch):
    monkeypatch.setenv("MATHMARK_TOKEN", "9:other\n")
    assert load_config(write(TOKEN)).telegram.token == "9:other"


@pytest.mark.parametrize("owners", ["[1, 2]", "1, 2", '["1", "2"]', "\n  - 1\n  - 2"])
def test_owners_as_people_type_them(write, owners):
    assert load_config(write(f"{TOKEN}owners: {owners}")).owners == (1, 2)


@pytest.mark.parametrize("space", ["\t", "\xa0"])
@pytest.mark.parametrize("language", ["UK", "ua"])
def test_tabs_pasted_spaces_and_capitals_read_the_same(write, space, language):
    config = load_config(write(f"telegram:\n{space}token:{space}1:a\nlanguage: {language}"))
    assert (config.telegram.token, config.language) == ("1:a", "uk")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_file_saved_by_notepad_reads_the_same(write, encoding):
    text = (TOKEN + "imports:\n  correct: [чудово зроблено]\n").replace("\n", "\r\n")
    assert load_config(write(text, encoding)).imports.correct == ("чудово зроблено",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no bot token"),
        ("telegram:\n  token: s3cret", "should look like"),
        (TOKEN + "langauge: uk", "unknown key langauge; write language"),
        ("token: 123:s3cret", "unknown key token; write telegram.token"),
        ("telegram:\n  token:123:s3cret", "telegram should have indented keys"),
        ("telegram:\n  token:123:s3cret: 1", "needs a space"),
        (TOKEN + "language: de", "language should be 'en', 'uk' or 'ru'"),
        (TOKEN + "owners: ['@anna']", "numeric Telegram ids"),
        (TOKEN + "  api_url: localhost", "telegram.api_url should be an address"),
        (TOKEN + "  webhook:\n    ulr: https://x.example", "write telegram.webhook.url"),
        (TOKEN + "outside_model:\n  model: m", "outside_model.url is missing"),
        (TOKEN + "owner:\n", "unknown key owner"),
        (TOKEN + "owners: [1]\nowners: [2]", "line 4.*owners.*twice"),
        ('telegram:\n  token: "123:s3cret', "line 2"),
        ("- 123:s3cret", "expected lines of"),
        ("{\\rtf1\\ansi token: 123:s3cret}", "save it as plain text"),
        (TOKEN + "retention_days: yes", "a number of days"),
        (TOKEN + "retention_days: 1.000", "a number of days"),
        (TOKEN + "retention_days: 2027-13-01", "a number of days"),
        (TOKEN + "database: .", "names a folder"),
        (TOKEN + "database: ~no-such-user/m.db", "home folder"),
        (TOKEN + "  api_url: http://127.0.0.1:8o81", "host or port"),
        (TOKEN + "  timeout: inf", "telegram.timeout"),
        (TOKEN + "  webhook: {url: 'https://x.example', secret: a s3cret}", "Latin letters"),
    ],
)
def test_each_mistake_is_one_sentence_without_the_token(write, text, message):
    with pytest.raises(InputError, match=message) as raised:
        load_config(write(text))
    assert "config.yaml" in str(raised.value)
    assert "s3cret" not in str(raised.value)
    assert "\n" not in str(raised.value)


def test_values_are_read_as_typed(write):
    text = "retention_days: 0365\nimports: {correct: [yes, 10/10]}\ngrading: {embeddings: off}"
    config = load_config(write(TOKEN + text + "\noutside_model: null"))
    assert (config.retention_days, config.imports.correct) == (365, ("yes", "10/10"))
    assert (config.grading.embeddings, config.outside_model) == (False, None)


def test_curly_quotes_are_quotes(write):
    config = load_config(write("telegram:\n  token: “1:a”\ndatabase: «m.db»\nowners: [“7”]"))
    assert (config.telegram.token, config.database.name, config.owners) == ("1:a", "m.db", (7,))


def test_a_webhooks_address_keeps_the_slash_that_its_proxy_may_need(write):
    config = load_config(write(TOKEN + "  webhook:\n    url: https://x.example/hook/"))
    assert config.telegram.webhook.url == "https://x.example/hook/"


@pytest.mark.parametrize("is_folder", [True, False])
def test_a_model_is_a_folder_beside_the_config_or_else_a_name(write, tmp_path, is_folder):
    if is_folder:
        (tmp_path / "minilm").mkdir()
    model = load_config(write(TOKEN + "grading: {embeddings_model: minilm}")).grading
    assert model.embeddings_model == (str(tmp_path / "minilm") if is_folder else "minilm")


def test_the_default_key_path_is_where_the_key_is_made(write):
    assert load_key() == load_config(write(TOKEN)).imports.key_path.read_bytes().strip()


@pytest.mark.parametrize("name", ["config.yml", "config.yaml.txt"])
def test_a_misnamed_config_is_not_passed_over(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text("database: classes.db")
    with pytest.raises(InputError, match="rename it"):
        load_config(need_token=False)


def test_a_bad_token_in_the_environment_is_blamed_on_it(write, monkeypatch):
    monkeypatch.setenv("MATHMARK_TOKEN", "your-token")
    with pytest.raises(InputError, match="MATHMARK_TOKEN, which overrides"):
        load_config(write(TOKEN))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"nowhere\.yaml.*config\.example\.yaml"):
        load_config(tmp_path / "nowhere.yaml")


def test_the_example_explains_every_key_and_loads_with_all_switched_on(write):
    text = re.sub(r"(?m)^( *)# ( *[a-z_]+:( |$))", r"\1\2", EXAMPLE.read_text("utf-8"))
    config = load_config(write(text), need_token=False)
    assert config.telegram.webhook.port == 8080
    assert config.outside_model.timeout == 60
    for key in known_keys():
        assert re.search(rf"(?m)^ *{key.split('.')[-1]}:", text), key
