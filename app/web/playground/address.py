"""The address at which other people's phones can reach this server."""

import socket
from ipaddress import IPv4Address

import segno
from fastapi import Request
lazy import psutil

from ...config import Config
from ..server.guard import is_loopback

EVERY_INTERFACE = ("0.0.0.0", "::")
VIRTUAL = ("br-", "bridge", "docker", "tailscale", "tun", "utun", "vbox", "veth", "virbr", "vmnet")


def public_addresses(request: Request, config: Config) -> list[str]:
    """The likeliest first. There is none while the server listens on loopback alone."""
    if config.public_url:
        return [config.public_url]
    url, root = request.url, request.scope.get("root_path", "")
    if not is_loopback(url.hostname) and url.hostname not in EVERY_INTERFACE:
        return [f"{url.scheme}://{url.netloc}{root}"]
    if config.listening_on not in EVERY_INTERFACE:
        return []

    return [f"http://{host}:{url.port or 80}{root}" for host in _network_addresses()]


def qr_code(link: str) -> str:
    """As the `src` of an image."""
    return segno.make_qr(link, error="l").svg_data_uri(light="white", omitsize=True)


def _network_addresses() -> list[IPv4Address]:
    running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(VIRTUAL), IPv4Address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in running and each.family == socket.AF_INET
    ]
    return [host for _, host in sorted(found) if not (host.is_loopback or host.is_link_local)]
