"""Room codes and members' tokens."""

import hashlib
import hmac
import secrets
import unicodedata
from base64 import urlsafe_b64encode

# No two look alike, and with no vowels they spell nothing.
ALPHABET = "CDFHJKMNPRTWX3479"


def fingerprint(secret: str | bytes) -> str:
    """What is stored in place of a secret."""
    return hashlib.sha256(secret.encode() if isinstance(secret, str) else secret).hexdigest()


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def token_for(salt: str, key: str | None, name: str) -> str:
    """A retry with the same key makes the same token, which therefore need not be stored."""
    if not key:
        return new_secret()
    mac = hmac.digest(salt.encode(), f"{key}\n{name}".encode(), "sha256")
    return urlsafe_b64encode(mac[:24]).decode()


def code_for(seed: str, attempt: int, length: int) -> str:
    number = int(fingerprint(f"{attempt}\n{seed}"), 16)
    return "".join(ALPHABET[number // len(ALPHABET) ** n % len(ALPHABET)] for n in range(length))


def read_code(text: str) -> str | None:
    """The code that somebody means, in any case and spacing, if it could be one."""
    code = "".join(unicodedata.normalize("NFKC", text).replace("-", "").upper().split())
    return code if 0 < len(code) <= 16 and all(letter in ALPHABET for letter in code) else None
