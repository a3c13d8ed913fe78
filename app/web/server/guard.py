"""What holds for every request: who may send it, how large it may be, and the reply's headers."""

from io import BytesIO
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...config import Config
from ...costs import occurrences
from .problem_details import refuse

MAX_BODY_BYTES = 48_000_000
LIGHT_BYTES = 1_000_000  # a body that takes no time to read, and no room to hold
MAX_HELD_BYTES = 500_000_000  # in all the large bodies that are being read or answered
# Parsed, each of these takes many times the bytes that it does as JSON.
MAX_JSON_VALUES = 4_000_000
MAX_JSON_CONTAINERS = 500_000
SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_RAW_HEADERS = Headers(HEADERS).raw
# Any site may frame an embed, or the page that refuses one. Neither holds a stored edit id.
_FRAMED_HEADERS = [
    (name, value.removesuffix(b"; frame-ancestors 'self'")) for name, value in _RAW_HEADERS
]


class Guard:
    """ASGI middleware. It reads the body, and passes it on in one piece."""

    def __init__(self, app: ASGIApp, config: Config) -> None:
        self.app = app
        self._public = public = urlsplit(config.public_url or "")
        self._origins = set(config.allowed_origins)
        if config.public_url:
            self._origins.add(f"{public.scheme}://{public.netloc}")
        self._checks_host = is_loopback(config.listening_on)
        self._held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Refuse the request, or pass it on."""
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        path = scope["path"].removeprefix(scope.get("root_path", ""))
        standard = _FRAMED_HEADERS if f"{path}/".startswith("/embed/") else _RAW_HEADERS

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                defaults = [header for header in standard if header[0] not in own]
                message["headers"] = [*message["headers"], *defaults]
            await send(message)

        headers = {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}
        self._restore_scheme(scope, headers)
        body, size = BytesIO(), 0
        try:
            self._check_host(headers)
            if scope["method"] not in SAFE_METHODS:
                self._check_origin(headers)
            await self._read(headers, receive, body)
        except HTTPException as error:
            reply = await refuse(Request(scope), error)
            await reply(scope, receive, send_with_headers)
        except ClientDisconnect:
            pass
        else:
            size, receive, body = body.tell(), _replaying(body.getvalue(), receive), BytesIO()
            # A copy, or an idle connection would hold on to all that the framework adds to it.
            await self.app(dict(scope), receive, send_with_headers)
        finally:
            self._held -= size + body.tell()

    def _restore_scheme(self, scope: Scope, headers: dict[str, str]) -> None:
        """A proxy on any host may have ended TLS. A false claim spoils only the sender's links."""
        is_public = headers.get("host") == self._public.netloc
        claimed = headers.get("x-forwarded-proto", self._public.scheme if is_public else "")
        if claimed.startswith("https"):
            scope["scheme"] = "https"

    def _check_host(self, headers: dict[str, str]) -> None:
        """Another site can point its own name at 127.0.0.1, and so pass for the same origin."""
        if not self._checks_host:
            return
        host = headers.get("host", "localhost").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if not is_loopback(name) and name != self._public.hostname:
            raise HTTPException(
                403,
                "Host: this server answers only to localhost. Behind a proxy, set "
                "PERCEPTRON_LAB_PUBLIC_URL to the address that visitors use.",
            )

    def _check_origin(self, headers: dict[str, str]) -> None:
        """Browsers say which site a write comes from. Other programs say nothing, and may write."""
        origin, site = headers.get("origin"), headers.get("sec-fetch-site")
        if origin in self._origins or "*" in self._origins:
            return
        if site:
            is_own = site in ("same-origin", "none")
        else:  # plain HTTP to another machine, or an old browser
            is_own = origin is None or origin.partition("://")[2] == headers.get("host")
        if not is_own:
            raise HTTPException(
                403,
                "Origin: pages of other sites may not write here. To allow one, add it to "
                "PERCEPTRON_LAB_ALLOWED_ORIGINS.",
            )

    async def _read(self, headers: dict[str, str], receive: Receive, body: BytesIO) -> None:
        """Fill `body`, which counts as held until the request is over."""
        declared = headers.get("content-length", "")
        _check_size(int(declared) if declared.isdecimal() else 0)
        is_json = "json" in headers.get("content-type", "").lower()
        size = values = containers = 0
        while True:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ClientDisconnect
            chunk = message.get("body", b"")
            body.write(chunk)
            size += len(chunk)
            self._held += len(chunk)
            _check_size(size)
            if is_json:
                values += occurrences(chunk, ",")
                containers += occurrences(chunk, "[") + occurrences(chunk, "{")
                _check_json(values, containers)
            if size > LIGHT_BYTES and self._held > MAX_HELD_BYTES:
                raise HTTPException(
                    429,
                    "body: too many large ones are waiting; try again soon.",
                    {"Retry-After": "5"},
                )
            if not message.get("more_body"):
                return


def _replaying(body: bytes, receive: Receive) -> Receive:
    """Gives a body that has been read already, and then whatever `receive` gives."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def is_loopback(host: str | None) -> bool:
    """Whether only this machine can be meant by a name or an address."""
    if not host or host == "localhost" or host.endswith(".localhost"):
        return bool(host)
    try:
        return host == "127.0.0.1" or ip_address(host).is_loopback
    except ValueError:
        return False


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise HTTPException(413, f"body: the limit is {MAX_BODY_BYTES:,} bytes; send less.")


def _check_json(values: int, containers: int) -> None:
    if values > MAX_JSON_VALUES or containers > MAX_JSON_CONTAINERS:
        raise HTTPException(
            413,
            f"body: the limit is {MAX_JSON_VALUES:,} values, in {MAX_JSON_CONTAINERS:,} lists "
            "and objects; send less.",
        )
