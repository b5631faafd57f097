"""`taletable serve`."""

import sys
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

from typer import Option

from taletable.cli._output import fail

if TYPE_CHECKING:
    from taletable.server.context import Config


def serve(
    host: Annotated[str, Option(help="The address to listen on.")] = "0.0.0.0",  # noqa: S104
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: Annotated[
        str | None, Option(help="The folder that keeps the games.", show_default="your data folder")
    ] = None,
    browser: Annotated[bool, Option(help="Open the front page on this machine.")] = True,
    rate_limits: Annotated[bool, Option(help="Switch them off only for load tests.")] = True,
) -> None:
    """Serve the games to the phones on this network."""
    from platformdirs import user_data_dir

    from taletable.server import run
    from taletable.server.context import Config

    data = data or user_data_dir("taletable", appauthor=False)
    config = Config(host=host.strip(), port=port, data=data, rate_limits=rate_limits)
    try:
        run.serve(config, lambda port: _welcome(config, port, browser))
    except run.CannotServe as error:
        fail(str(error))


def _welcome(config: "Config", port: int, browser: bool) -> None:
    import segno

    from taletable.server.address import guest_url, is_local, listens_everywhere, network_addresses

    url, everywhere = guest_url(config, port), listens_everywhere(config)
    own = f"http://localhost:{port}" if everywhere else str(url)
    print(f"\nTaletable is ready at {url}\n")
    if is_local(url.host or ""):
        advice = "Connect it to Wi-Fi" if everywhere else "Leave out --host"
        print(f"Only this machine can reach that address. {advice} to let phones join.")
    else:
        if _can_draw_blocks():
            segno.make_qr(str(url)).terminal(compact=True, border=2)
        print(f"\nOn a phone on the same network, scan the code. On this machine, open {own}")
        if everywhere and (others := network_addresses()[1:]):
            print(
                "If phones cannot connect, try", " or ".join(f"http://{a}:{port}" for a in others)
            )
    print("Ctrl+C stops the server. Games are kept, and go on when it starts again.", flush=True)
    if browser:
        threading.Thread(target=_open_browser, args=[own], daemon=True).start()


def _can_draw_blocks() -> bool:
    try:
        "▀▄█".encode(sys.stdout.encoding)
    except UnicodeError:
        return False
    return True


def _open_browser(url: str) -> None:
    with suppress(webbrowser.Error):
        # A browser for terminals would take this one over.
        if getattr(webbrowser.get(), "name", "") not in _TEXT_BROWSERS:
            webbrowser.open(url)


_TEXT_BROWSERS = ("www-browser", "links", "elinks", "lynx", "w3m")
COMMAND = serve
