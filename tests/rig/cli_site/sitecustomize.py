"""Sends the unmodified CLI's requests for Google to the stand-in, and lets nothing else out."""

import os
import sys

LOOPBACK = ("127.0.0.1", "localhost", "::1")
GOOGLE = ("https://colab.research.google.com", "https://oauth2.googleapis.com")


def refuse_other_hosts(event, arguments):
    if event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if host not in LOOPBACK:
        raise OSError(f"the stand-in reaches only loopback, not {host}")


def origin():
    """Read at each request, since a CLI may be forked from a process that serves many tests."""
    return os.environ["STAND_IN_ORIGIN"]


def redirect_google():
    import urllib.request

    from requests.adapters import HTTPAdapter

    send = HTTPAdapter.send

    def send_to_stand_in(self, request, **options):
        for prefix in GOOGLE:
            if request.url.startswith(prefix + "/"):
                request.url = origin() + request.url.removeprefix(prefix)
        return send(self, request, **options)

    HTTPAdapter.send = send_to_stand_in
    # `whoami` asks without requests.
    urlopen = urllib.request.urlopen
    urllib.request.urlopen = lambda url, *more, **named: urlopen(
        url.replace(GOOGLE[1], origin()) if isinstance(url, str) else url, *more, **named
    )


# First, so that a failure below leaves the CLI with no way out rather than a way to Google.
sys.addaudithook(refuse_other_hosts)
redirect_google()
