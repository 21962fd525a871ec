"""What the tests, the benchmark and the screenshots share: a real server and a real browser."""

import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
from playwright.sync_api import sync_playwright

TILEHALL = [sys.executable, "-m", "tilehall"]
SAMPLES = Path(__file__).with_name("samples")
ELSEWHERE = "127.0.0.2"
PATIENCE = 120  # seconds, since a server under an emulator takes half a minute to start


def address_of(phone):
    """Each has a loopback address of its own."""
    return f"127.0.{phone // 250}.{2 + phone % 250}"


def free_port():
    """On every address: one that an earlier test's phone still holds could not open to the hall."""
    with socket.socket() as probe:
        probe.bind(("", 0))
        return probe.getsockname()[1]


class Server:
    """`tilehall serve`, in a process of its own."""

    def __init__(self, home, *arguments, port=None):
        self.environment = os.environ | {"TILEHALL_HOME": str(home)}
        self.arguments = [str(each) for each in arguments] or ["serve"]
        self.port = port or free_port()
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [*TILEHALL, *self.arguments, "--no-browser", "--port", str(self.port)],
            env=self.environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.link = self.process.stdout.readline().split()[-1]
        self.origin, port = re.match(r"(http://[\d.]+:(\d+))", self.link).groups()
        self.port = int(port)

    def kill(self):
        self.process.kill()
        self.process.communicate()

    @contextmanager
    def director(self):
        with httpx.Client(
            base_url=self.origin, follow_redirects=True, trust_env=False, timeout=PATIENCE
        ) as client:
            client.landing = client.get(self.link).raise_for_status().url.path
            yield client

    def phone(self, number=0):
        """Another device: another loopback address, which answers only when the hall is open."""
        transport = httpx.HTTPTransport(local_address=address_of(number))
        return httpx.Client(
            base_url=f"http://{ELSEWHERE}:{self.port}", transport=transport, timeout=PATIENCE
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


class NoBrowser(Exception):
    pass


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        names = (
            "chromium",
            "chromium-browser",
            "google-chrome",
            playwright.chromium.executable_path,
        )
        path = next(filter(None, map(shutil.which, names)), None)
        if not path:
            raise NoBrowser("Install Chromium, or run: python -m playwright install chromium")
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()
