"""A campaign's PostgreSQL URL. It may hold a password, so no message quotes it, however it is mistyped."""

import re
from urllib.parse import quote, unquote

from letopis.domain.core.errors import UsageError
from letopis.domain.core.regex import regex
from letopis.domain.core.text import Text

# PostgreSQL cuts a table's name at 63 bytes.
NAME_BYTES = 44

# One letter before the colon is a Windows drive.
_MEANT_AS_URL = regex(r"(?is)\W*(?:[a-z][\w+.:-]+://|postgres[\w+]*(?::|//).*@)|(?:.*\W)?password\s*=")
# As in libpq, only a slash ends the user's part, so a password may hold ? and #.
_PARTS = regex(
    r"(?s)postgres(?:ql)?://(?:(?P<user>[^/@]*(?:@[^/@?]*)*)@)?(?P<hosts>[^/?]*)(?:/(?P<path>[^?]*))?(?:\?(?P<query>.*))?"
)
_STRAY_PERCENT = regex("%(?![0-9A-Fa-f]{2})")

BAD_URL = Text(
    "write the URL as postgresql://user:password@host/database?campaign=name, with a name of up to {most} Latin "
    "letters, digits, _ and -. In a password, write / as %2F; any other parameter must be one of libpq's",
    "адрес пишется так: postgresql://user:password@host/database?campaign=name; в имени — до {most} латинских букв, "
    "цифр, _ и -. В пароле вместо / пишите %2F; остальные параметры — только те, что знает libpq",
)(most=NAME_BYTES)


def is_url(address: str) -> bool:
    """Whether it was meant as one, rightly written or not."""
    return bool(_MEANT_AS_URL.match(address))


def shown(address: str) -> str:
    return "<URL>" if is_url(address) else address


def split_url(url: str) -> tuple[str, str]:
    """The campaign's name, and the rest for libpq. The name may also follow the database's, after a slash or a #."""
    fragment = ""
    if "campaign=" not in url and (ending := re.fullmatch(r"(?s)(.*)#([^@/]*)", url)):
        url, fragment = ending.groups()
    if not (parts := _PARTS.fullmatch(url)) or "@" in (parts["path"] or "") or _has_odd_port(parts["hosts"]):
        raise UsageError(BAD_URL)
    database, _, in_path = (parts["path"] or "").partition("/")
    options = dict(option.partition("=")[::2] for option in (parts["query"] or "").split("&") if option)
    campaign = unquote(options.pop("campaign", in_path or fragment))
    if not re.fullmatch(r"[\w-]+", campaign) or len(campaign.encode()) > NAME_BYTES:
        raise UsageError(BAD_URL)
    user = f"{_escaped(parts['user'])}@" if parts["user"] else ""
    query = "&".join(f"{key}={_escaped(value)}" for key, value in options.items())
    return campaign, f"postgresql://{user}{parts['hosts']}/{_escaped(database)}?{query}"


def _has_odd_port(hosts: str) -> bool:
    """It may be a password whose @ was left out."""
    return not all(re.fullmatch(r"(\[.*\]|[^:]*)(:[0-9]*)?", host) for host in hosts.split(","))


def _escaped(typed: str) -> str:
    """People leave spaces, @ and % as they are, which libpq would not take."""
    return quote(_STRAY_PERCENT.sub("%25", typed), safe="%:", errors="replace")
