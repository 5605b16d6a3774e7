"""Whether players can open an address of the site, and the addresses at which they could."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

from letopis.replay import UsageError
from letopis.replay.front import Text, excerpt

# The path that a site may lie under.
PREFIX = re.compile(r"(?:/[A-Za-z0-9_~-][A-Za-z0-9_.~-]*)*")
OWN_PATHS = ("c", "home", "join", "s", "static")

OWN_PATH = Text(
    "the site has a /{path} of its own, so it cannot lie under that path; choose another",
    "путь /{path} занят самим сайтом; выберите другой",
)
BAD_SITE = Text(
    "{site} is not a site's address; write it as https://example.org or https://example.org/letopis",
    "{site} — не адрес сайта; напишите его как https://example.org или https://example.org/letopis",
)


def is_this_machine(site: str) -> bool:
    """On any other machine, such an address leads to that one."""
    try:
        host = (urlsplit(site if "//" in site else f"//{site}").hostname or "").rstrip(".")
    except ValueError:
        return False
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host in ("", "localhost") or host.endswith(".localhost")


def site_named(typed: str) -> str:
    """With its scheme, and with no slash at its end."""
    site = (typed.strip() if "//" in typed else f"https://{typed.strip()}").rstrip("/")
    if not re.fullmatch(rf"https?://[\w.:\[\]-]+{PREFIX.pattern}", site):
        raise UsageError(BAD_SITE(site=excerpt(typed)))
    if (first := [*site.split("/"), ""][3]) in OWN_PATHS:
        raise UsageError(OWN_PATH(path=first))
    return site


def network_addresses() -> list[str]:
    """This machine's own on private networks, the likeliest first. Its adapters are asked, and nothing is sent."""
    import ifaddr

    found = {IPv4Address(one.ip) for adapter in ifaddr.get_adapters() for one in adapter.ips if isinstance(one.ip, str)}
    usable = (one for one in found if one.is_private and not (one.is_loopback or one.is_link_local))
    return sorted(map(str, usable), key=lambda one: (not one.startswith("192.168."), one))


def qr_code(link: str) -> str:
    """As SVG."""
    import segno

    return segno.make_qr(link).svg_inline(scale=5, light="#fff", svgclass="qr", lineclass=None)
