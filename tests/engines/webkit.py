"""WebKitGTK, which is Safari's engine, on a display of its own."""

import os
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import Proxy, Remote, WebKitGTKOptions
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.command import Command
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.engines.window import PATIENCE, Window, process, until
from tests.ports import free_ports
from tests.programs import require_programs


class WebKit(Window):
    def __init__(self, driver):
        self.driver = driver
        """Selenium's, for whatever `Window` lacks."""

    def goto(self, url):
        self.driver.get(url)

    def evaluate(self, expression):
        try:
            return self.driver.execute_script(f"return {expression}")
        except WebDriverException as error:
            # The driver says either of these if the page reloads itself meanwhile.
            if "unload" not in error.msg and "Could not parse script result" not in error.msg:
                raise
            return self.driver.execute_script(f"return {expression}")

    def resize(self, width, height):
        extra = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + extra[0], height + extra[1])

    def _perform(self, source):
        self.driver.execute(Command.W3C_ACTIONS, {"actions": [source]})

    def _screenshot(self):
        return self.driver.get_screenshot_as_base64()


def require_webkit():
    require_programs(
        "WebKitWebDriver", "Xvfb", "dbus-run-session", packages="webkit2gtk-driver, xvfb and dbus"
    )


@contextmanager
def webkit(width=1024, height=768, **environment):
    """A device of its own, with no cookies, which accepts any certificate."""
    require_webkit()
    with ExitStack() as stack:
        home = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        screen = ["-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-displayfd", "1"]
        display = stack.enter_context(process("Xvfb", *screen, stdout=subprocess.PIPE))
        settings = {
            "PATH": os.environ["PATH"],
            "HOME": home,
            "DISPLAY": f":{int(display.stdout.readline())}",
            "LANG": "en_GB.UTF-8",  # With none, Flutter never starts.
            "NO_AT_BRIDGE": "1",
            # If the GTK port's own painter uses OpenGL too, Flutter's first page is garbled.
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
            # No test runs for long enough to repay the optimising compilers, which double a start's work.
            "JSC_useOMGJIT": "0",
            "JSC_useFTLJIT": "0",
        }
        port = free_ports()
        command = ["dbus-run-session", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        stack.enter_context(process(*command, env=settings | environment))
        until(lambda: _listens(port))
        options = WebKitGTKOptions()
        options.accept_insecure_certs = True
        options.timeouts = {"script": PATIENCE * 1000}
        direct = ClientConfig(f"http://127.0.0.1:{port}", proxy=Proxy({"proxyType": "direct"}), timeout=120)
        driver = Remote(RemoteConnection(client_config=direct), options=options)
        stack.callback(driver.quit)
        window = WebKit(driver)
        window.resize(width, height)
        yield window


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
