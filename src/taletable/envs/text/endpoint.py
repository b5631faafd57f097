"""A text agent behind any OpenAI-compatible address."""

import json
import os
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from taletable.core.errors import AgentError, shown

#: Not OPENAI_API_KEY, which must not go to whatever address is named.
KEY_SETTING = "TALETABLE_API_KEY"
_ROUTE = "/chat/completions"
#: The seconds before each further try, when a server is busy.
_PAUSES = (1, 4, 15)


class Endpoint:
    """`url` is the base, like `http://localhost:8080/v1`. `settings` go into each request."""

    def __init__(
        self, url: str, model: str, key: str | None = None, timeout: float = 300, **settings: object
    ) -> None:
        try:
            parts = urlsplit(url.strip())
            sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            sound = False
        if not sound or "@" in parts.netloc:
            raise AgentError(
                f"An endpoint is like http://localhost:8080/v1, with its key in {KEY_SETTING}."
            )
        self._url = parts._replace(path=parts.path.rstrip("/").removesuffix(_ROUTE) + _ROUTE)
        self._key = (os.environ.get(KEY_SETTING, "") if key is None else key).strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise AgentError(f"The key holds a letter that no key has. Check {KEY_SETTING}.")
        self._timeout, self._settings = timeout, {"model": model} | settings

    def __call__(self, prompt: str) -> str:
        body = self._post(self._settings | {"messages": [{"role": "user", "content": prompt}]})
        try:
            return str(json.loads(body)["choices"][0]["message"]["content"] or "")
        except (ValueError, LookupError, TypeError):
            raise self._fault(f"did not answer with a chat completion: {shown(body)}") from None

    def _post(self, content: object) -> bytes:
        headers = {"Content-Type": "application/json", "User-Agent": "taletable"}
        request = Request(self._url.geturl(), json.dumps(content).encode(), headers)  # noqa: S310
        if self._key:
            request.add_unredirected_header("Authorization", f"Bearer {self._key}")
        pauses = iter(_PAUSES)
        while True:
            try:
                with urlopen(request, timeout=self._timeout) as reply:  # noqa: S310
                    return bytes(reply.read())
            except HTTPError as error:
                busy = error.code == 429 or error.code >= 500
                said = " ".join(error.read(300).decode(errors="replace").split())
                fault = f"answered {error.code}: {said!r}"
                if error.code in (401, 403):
                    fault += f". Check {KEY_SETTING}"
            except (OSError, HTTPException) as error:
                cause = getattr(error, "reason", error)
                busy = isinstance(cause, ConnectionResetError | HTTPException)
                fault = f"cannot be reached: {cause}"
            if not busy or (pause := next(pauses, None)) is None:
                raise self._fault(fault)
            time.sleep(pause)

    def _fault(self, what: str) -> AgentError:
        what = what.replace(self._key, "[key]") if self._key else what
        return AgentError(f"The model at {self._url.netloc}{self._url.path} {what}.")
