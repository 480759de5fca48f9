"""Which proxy, if any, the system's settings name for an address."""

import ipaddress
import urllib.request
from urllib.parse import urlsplit

from evaluator.errors import InputError


def proxy_for(url: str) -> str | None:
    """The HTTP proxy to use, or None. What is meant for this machine never goes to a proxy."""
    address = urlsplit(url)
    host = address.netloc.rpartition("@")[2]
    if _is_this_machine(address.hostname or "") or urllib.request.proxy_bypass(host):
        return None
    proxies = urllib.request.getproxies()
    setting = address.scheme if proxies.get(address.scheme) else "all"
    proxy = proxies.get(setting, "").strip()
    return _checked(proxy, f"{setting.upper()}_PROXY", address.scheme) if proxy else None


def _checked(proxy: str, variable: str, scheme: str) -> str:
    """The proxy as a whole address. The complaints never quote it, as it may hold a password."""
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    remedy = f"set {scheme.upper()}_PROXY to an HTTP proxy, like http://host:3128"
    try:
        address = urlsplit(proxy)
        is_whole = address.hostname and address.port != 0
    except ValueError:
        is_whole = False
    if not is_whole:
        raise InputError(f"{variable} has a mistake in its host or port; {remedy}.")
    if address.scheme not in ("http", "https"):
        raise InputError(
            f"{variable}, or the system's setting, names a {address.scheme} proxy, "
            f"which Mathmark cannot use; {remedy}, or unset it."
        )
    return proxy


def _is_this_machine(host: str) -> bool:
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return number.is_loopback or number.is_unspecified
