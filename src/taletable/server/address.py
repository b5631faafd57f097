"""The address at which phones reach this machine."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, ip_address

import ifaddr
from aiohttp import web
from yarl import URL

from taletable.server.context import CONFIG, Config

# Phones are never on the networks of containers, virtual machines and tunnels.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")
_HOME = IPv4Network("192.168.0.0/16")
_VIRTUAL_WORDS = ("virtual", "vpn", "hyper-v", "wsl")


def is_local(host: str) -> bool:
    """Whether a host's name means only "this machine"."""
    with suppress(ValueError):
        address = ip_address(host)
        return address.is_loopback or address.is_unspecified
    return host in ("", "localhost") or host.endswith(".localhost")


def listens_everywhere(config: Config) -> bool:
    return config.host in ("", "0.0.0.0", "::")  # noqa: S104


def network_addresses() -> list[str]:
    """This machine's addresses, the likeliest for a phone in the same room first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_WORDS)
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not (address := IPv4Address(ip.ip)).is_loopback:
                rank = (
                    virtual,
                    address.is_link_local,
                    not address.is_private,
                    address not in _HOME,
                )
                ranked.append((rank, ip.ip))
    return [address for _, address in sorted(ranked)]


def guest_url(config: Config, port: int) -> URL:
    if config.public_url:
        return URL(config.public_url.rstrip("/"))
    host = config.host
    if listens_everywhere(config):
        host = next(iter(network_addresses()), "localhost")
    return URL.build(scheme="http", host=host, port=port)


def join_url(request: web.Request, code: str) -> str:
    """The address that reached the server serves guests too, unless it is this machine's own."""
    config = request.app[CONFIG]
    try:
        base = request.url.origin()
    except ValueError:
        base = URL("http://localhost")
    if config.public_url or is_local(base.host or ""):
        own = request.get_extra_info("sockname")
        base = guest_url(config, own[1] if own else config.port)
    return str(base / "r" / code)
