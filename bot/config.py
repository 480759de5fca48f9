"""The config file: its keys, and one clear sentence for each way of getting it wrong."""

import difflib
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, get_args
from urllib.parse import urlsplit

import yaml
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import ErrorDetails

from evaluator.errors import InputError
from evaluator.outside.client import CONTEXT_TOKENS, OutsideModel
from evaluator.rows.decoding import decode
from evaluator.rows.yaml_format import with_plain_spaces
from importers.privacy.pseudonyms import default_key_path

TOKEN_VARIABLE = "MATHMARK_TOKEN"  # noqa: S105
TOKEN_FORM = r"[0-9]+:[A-Za-z0-9_-]+"  # noqa: S105
TELEGRAM_URL = "https://api.telegram.org"
DEFAULT_PATH = Path("config.yaml")
_MISNAMED = ("config.yml", "config.yaml.txt", "config.yaml.rtf")
_QUOTED = re.compile("[“”„«‘](.*)[“”»’\"']")
_NULL = "tag:yaml.org,2002:null"


class _TextLoader(yaml.SafeLoader):
    """Leaves values as typed. YAML would read `0365` as 245, and `yes` as a number of days."""


_TextLoader.yaml_implicit_resolvers = {
    first: [each for each in resolvers if each[0] == _NULL]
    for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
}


def _uncurled(given: Any) -> Any:
    """The value without curly quotes round it.

    Word processors curl quotes, and YAML then takes them for part of the value.
    """
    if isinstance(given, list):
        return [_uncurled(each) for each in given]
    quoted = isinstance(given, str) and _QUOTED.fullmatch(given.strip())
    return quoted[1] if quoted else given


def _beside_config(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path())
    try:
        return folder / path.expanduser()
    except RuntimeError:
        raise ValueError("should start with ~/ to mean the home folder") from None


def _web_address(url: str) -> str:
    try:
        if re.fullmatch(r"https?://[^\s/]+\S*", url) and urlsplit(url).port != 0:
            return url
    except ValueError:
        raise ValueError("has a mistake in its host or port") from None
    raise ValueError("should be an address that starts with http:// or https://")


LocalPath = Annotated[Path, AfterValidator(_beside_config)]
WebAddress = Annotated[str, AfterValidator(_web_address)]
BaseAddress = Annotated[WebAddress, AfterValidator(lambda url: url.rstrip("/"))]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, str_strip_whitespace=True, coerce_numbers_to_str=True
    )

    @model_validator(mode="before")
    @classmethod
    def _empty_means_default(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        given = {key: _uncurled(value) for key, value in given.items()}
        empty = {key for key in cls.model_fields if given.get(key) in (None, "")}
        return {key: value for key, value in given.items() if key not in empty}


class WebhookConfig(Section):
    url: WebAddress
    listen: str = "127.0.0.1"
    port: int = Field(default=8080, ge=1, le=65535)
    secret: str | None = Field(default=None, pattern=r"^[A-Za-z0-9_-]{1,256}$", repr=False)


class TelegramConfig(Section):
    token: str = Field(default="", repr=False)
    api_url: BaseAddress = TELEGRAM_URL
    flood_limits: bool = True
    timeout: Seconds = 20
    webhook: WebhookConfig | None = None


class GradingConfig(Section):
    embeddings: bool = False
    embeddings_model: str | None = None

    @field_validator("embeddings_model")
    @classmethod
    def _a_folder_is_beside_the_config(cls, name: str, info: ValidationInfo) -> str:
        folder = _beside_config(Path(name), info)
        return str(folder) if os.path.isdir(folder) else name  # noqa: PTH112


class ImportsConfig(Section):
    key_file: LocalPath | None = None
    correct: tuple[str, ...] = ()
    incorrect: tuple[str, ...] = ()

    @property
    def key_path(self) -> Path:
        """Where the pseudonym key is, or will be once something needs it."""
        return self.key_file or default_key_path()


class PhotosConfig(Section):
    models: LocalPath | None = None


class OutsideModelConfig(Section):
    url: BaseAddress
    model: str
    api_key: str | None = Field(default=None, repr=False)
    timeout: Seconds = 60
    context_tokens: int = Field(default=CONTEXT_TOKENS, ge=2048)

    def client(self) -> OutsideModel:
        return OutsideModel(self.url, self.model, self.api_key, self.timeout, self.context_tokens)


class Config(Section):
    telegram: TelegramConfig = TelegramConfig()
    owners: tuple[int, ...] = ()
    database: LocalPath = Field(default=Path("mathmark.db"), validate_default=True)
    language: Literal["en", "uk", "ru"] = "en"
    retention_days: int | None = Field(default=None, ge=1)
    grading: GradingConfig = GradingConfig()
    imports: ImportsConfig = ImportsConfig()
    photos: PhotosConfig = PhotosConfig()
    outside_model: OutsideModelConfig | None = None

    @field_validator("owners", mode="before")
    @classmethod
    def _brackets_are_optional(cls, given: Any) -> Any:
        return re.split(r"[\s,;]+", str(given).strip()) if isinstance(given, int | str) else given

    @field_validator("retention_days", mode="before")
    @classmethod
    def _plain_digits(cls, given: Any) -> Any:
        """Accept only digits.

        `1.000` may mean a thousand, and taking it for one day would erase a term's work.
        """
        if not re.fullmatch(r"[0-9]{1,5}", str(given).strip()):
            raise ValueError("should be a number of days, such as 400; leave it out to keep work")
        return given

    @field_validator("language", mode="before")
    @classmethod
    def _any_case(cls, given: Any) -> str:
        language = str(given).strip().lower()
        return "uk" if language == "ua" else language  # the country's code is the better known

    def with_token(self, token: str) -> "Config":
        return self.model_copy(
            update={"telegram": self.telegram.model_copy(update={"token": token})}
        )


def load_config(path: Path | None = None, *, need_token: bool = True) -> Config:
    """Read `path`, or config.yaml if there is one. Paths inside are relative to the file."""
    source = path or DEFAULT_PATH
    given = _read_mapping(source) if path or _has_default() else {}
    try:
        config = Config.model_validate(given, context={"folder": source.parent})
    except ValidationError as error:
        # A misspelt key also makes the real one missing, so it is the one to name.
        first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
        raise InputError(f"{source}: {_explain(first)}.") from None
    if os.path.isdir(config.database):  # noqa: PTH112
        example = config.database / "mathmark.db"
        raise InputError(f"{source}: database names a folder; name a file, such as {example}.")
    token = _uncurled(os.environ.get(TOKEN_VARIABLE, "")).strip() or config.telegram.token
    if need_token:
        _check_token(token, source)
    return config.with_token(token)


def _has_default() -> bool:
    """Whether config.yaml exists. One under a similar name is refused.

    Passing over a misnamed config would start the bot on a new, empty database.
    """
    if os.path.lexists(DEFAULT_PATH):
        return True
    for name in filter(os.path.lexists, _MISNAMED):
        raise InputError(f"{name} is not read under that name; rename it to {DEFAULT_PATH}.")
    return False


def _check_token(token: str, source: Path) -> None:
    fix = f"put the token from @BotFather under telegram.token in {source}, or in {TOKEN_VARIABLE}"
    if os.environ.get(TOKEN_VARIABLE, "").strip():
        fix = f"copy it from @BotFather into {TOKEN_VARIABLE}, which overrides {source}"
    if not token:
        raise InputError(f"There is no bot token: {fix}.")
    if not re.fullmatch(TOKEN_FORM, token):
        raise InputError(f"The bot token should look like 123456:ABC-def: {fix}.")


def _read_mapping(path: Path) -> dict[Any, Any]:
    try:
        text = with_plain_spaces(decode(path.read_bytes(), str(path)))
        if text.startswith("{\\rtf"):
            raise InputError(f"{path}: this is rich text; save it as plain text.")
        _refuse_repeated_keys(yaml.compose(text, _TextLoader), path)
        given = yaml.load(text, _TextLoader)  # noqa: S506
    except PermissionError:
        raise InputError(f"{path} may not be read; run this as the user who owns it.") from None
    except IsADirectoryError:
        raise InputError(
            f"{path} is a folder; name the file, as in {path / DEFAULT_PATH}."
        ) from None
    except OSError as error:
        raise InputError(
            f"{path}: {error.strerror}; copy config.example.yaml there, or name another --config."
        ) from None
    except yaml.YAMLError as error:
        # The library's own message quotes the line, which may hold the token.
        mark = getattr(error, "problem_mark", None)
        where = f"{path}, line {mark.line + 1}" if mark else str(path)
        raise InputError(
            f"{where}: this is not valid YAML; check the quotes and indent with spaces."
        ) from None
    if not isinstance(given, dict | None):
        raise InputError(f"{path}: expected lines of `key: value`, as in config.example.yaml.")
    return given or {}


def _refuse_repeated_keys(node: yaml.Node | None, path: Path) -> None:
    """Refuse a key that is given twice. YAML would silently let the last one win."""
    if not isinstance(node, yaml.MappingNode):
        return
    seen = set()
    for key, value in node.value:
        if str(key.value) in seen:
            line = key.start_mark.line + 1
            raise InputError(f"{path}, line {line}: {key.value} is given twice; keep one.")
        seen.add(str(key.value))
        _refuse_repeated_keys(value, path)


def _explain(error: ErrorDetails) -> str:
    key = ".".join(part for part in error["loc"] if isinstance(part, str))
    match error["type"]:
        case "extra_forbidden":
            return _explain_unknown(key)
        case "missing":
            return f"{key} is missing; add it as config.example.yaml shows"
        case "model_type":
            return f"{key} should have indented keys under it, as config.example.yaml shows"
        case "tuple_type":
            return f"{key} should be a list in square brackets"
        case "string_pattern_mismatch":
            return f"{key} should be up to 256 Latin letters, digits, - and _"
        case "int_parsing" if key == "owners":
            return "owners should list numeric Telegram ids; leave it out to get an owner's link"
    return f"{key} {re.sub(r'^(Value error,|Input|String) ', '', error['msg'])}"


def _explain_unknown(key: str) -> str:
    if ":" in key:
        # `token:123:abc` reads as one key, and must not be echoed.
        return f"the key {key.partition(':')[0]} needs a space after its colon"
    known = known_keys()
    misplaced = [name for name in known if name.split(".")[-1] == key.split(".")[-1]]
    guesses = misplaced or difflib.get_close_matches(key, known, n=1)
    fix = f"write {guesses[0]} instead" if guesses else "config.example.yaml lists the keys"
    return f"unknown key {key}; {fix}"


def known_keys(section: type[Section] = Config) -> list[str]:
    keys = []
    for name, field in section.model_fields.items():
        keys.append(name)
        for kind in (field.annotation, *get_args(field.annotation)):
            if isinstance(kind, type) and issubclass(kind, Section):
                keys += [f"{name}.{inner}" for inner in known_keys(kind)]
    return keys
