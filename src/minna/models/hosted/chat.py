"""A chat model behind an OpenAI-compatible API, such as Ollama's, vLLM's or OpenAI's."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

from minna.errors import InputError, ModelError
from minna.models.hosted import remote

Messages = str | Sequence[Mapping[str, str]]

_COMPLETIONS = "/chat/completions"
_PROBE_SECONDS = 5.0
# Local models often think aloud first, and fence their JSON even when asked for JSON alone.
_THINKING = r"(?s)\A\s*<think>.*?</think>"
_FENCED = r"(?si)```(?:json)?(.*)```"
_BRACKETS_TRIED = 20


def json_in(text: str) -> Iterator[Any]:
    """The JSON of a reply: all of it, then a fenced block, then whatever opens within prose."""
    fenced = re.search(_FENCED, text)
    for candidate in (text, fenced[1] if fenced else ""):
        with suppress(ValueError, RecursionError):
            yield json.loads(candidate)
    for bracket in islice(re.finditer(r"[\[{]", text), _BRACKETS_TRIED):
        with suppress(ValueError, RecursionError):
            yield json.JSONDecoder().raw_decode(text, bracket.start())[0]


class ChatClient:
    """`url` is the API's base, such as `http://localhost:11434/v1`. Failures are `ModelError`s."""

    def __init__(
        self,
        url: str,
        model: str,
        *,
        api_key: str | None = None,
        timeout: float = 120.0,
        retries: int = 2,
    ) -> None:
        remote.check_url(url)
        if not isinstance(model, str) or not model.strip():
            raise InputError("The chat model has no name. Give one that the service lists.")
        self.model = model.strip()
        self._parts = urlsplit(url)
        self._base = self._parts.path.rstrip("/").removesuffix(_COMPLETIONS) or "/v1"
        self._api_key, self._timeout, self._retries = api_key, timeout, retries

    def is_available(self) -> bool:
        """Whether the service answers a request for its models."""
        timeout = min(self._timeout, _PROBE_SECONDS)
        try:
            remote.request_json(
                self._url("/models"), api_key=self._api_key, timeout=timeout, retries=0
            )
        except ModelError:
            return False
        return True

    def complete(
        self,
        messages: Messages,
        *,
        system: str | None = None,
        json_mode: bool = False,
        temperature: float | None = None,
        max_tokens: int | None = None,
    ) -> str:
        """The reply to a prompt or to messages. `json_mode` asks for one JSON object."""
        turns = [{"role": "user", "content": messages}] if isinstance(messages, str) else messages
        opening = [{"role": "system", "content": system}] if system else []
        body = {
            "model": self.model,
            "messages": [*opening, *map(dict, turns)],
            "response_format": {"type": "json_object"} if json_mode else None,
            "temperature": temperature,
            "max_tokens": max_tokens,
        }
        reply = remote.request_json(
            self._url(_COMPLETIONS),
            {name: value for name, value in body.items() if value is not None},
            api_key=self._api_key,
            timeout=self._timeout,
            retries=self._retries,
        )
        return self._text(reply)

    def _url(self, path: str) -> str:
        return self._parts._replace(path=self._base + path).geturl()

    def _text(self, reply: Any) -> str:
        try:
            choice = reply["choices"][0]
            text, cut = choice["message"]["content"], choice.get("finish_reason") == "length"
        except (LookupError, TypeError):
            text, cut = None, False
        if cut:
            raise ModelError(
                f"The reply of {self.model} was cut off at its limit of tokens. Raise the limit, "
                "or ask for less."
            )
        if not isinstance(text, str):
            raise ModelError(
                f"The reply from {self._parts.netloc} holds no message. Check that the URL is "
                "that of an OpenAI-compatible API."
            )
        return re.sub(_THINKING, "", text).strip()
