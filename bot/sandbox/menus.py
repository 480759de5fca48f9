"""The bot's command menus, and which of them a given person sees."""

from bot.sandbox.model import Json, SandboxChat, User

_Key = tuple[str, int | None, int | None, str]


class Menus:
    def __init__(self) -> None:
        self._commands: dict[_Key, list[Json]] = {}

    def set(self, scope: Json, language: str, commands: list[Json]) -> None:
        self._commands[_key(scope, language)] = commands

    def get(self, scope: Json, language: str) -> list[Json]:
        return self._commands.get(_key(scope, language), [])

    def shown(self, user: User, chat: SandboxChat) -> list[Json]:
        """The narrowest scope that has commands wins, and within it the person's language."""
        for scope in _scopes(user, chat):
            for language in ((user.language_code or "")[:2], ""):
                if commands := self.get(scope, language):
                    return commands
        return []


def _key(scope: Json, language: str) -> _Key:
    return scope["type"], scope.get("chat_id"), scope.get("user_id"), language


def _scopes(user: User, chat: SandboxChat) -> list[Json]:
    this_chat = {"type": "chat", "chat_id": chat.id}
    if chat.is_private:
        return [this_chat, {"type": "all_private_chats"}, {"type": "default"}]
    scopes: list[Json] = [
        {"type": "chat_member", "chat_id": chat.id, "user_id": user.id},
        {"type": "chat_administrators", "chat_id": chat.id},
        this_chat,
        {"type": "all_chat_administrators"},
        {"type": "all_group_chats"},
        {"type": "default"},
    ]
    is_admin = chat.member(user).is_admin
    return [scope for scope in scopes if is_admin or "administrators" not in scope["type"]]
