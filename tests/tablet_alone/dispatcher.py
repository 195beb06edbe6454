"""A speech-dispatcher of our own, which gives Chromium eSpeak's voices and keeps their sound in a file."""

import os
from array import array
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.engines.window import process, until
from tests.programs import require_programs


class Dispatcher:
    def __init__(self, home):
        self.socket, self.sound = home / "socket", home / "sound.raw"
        self.address = f"unix_socket:{self.socket}"

    def peak(self):
        """Of the last sentence. 1 is full scale."""
        pcm = self.sound.read_bytes() if self.sound.exists() else b""
        return max(array("h", pcm[: len(pcm) // 2 * 2]), default=0) / 32768


def require_dispatcher():
    require_programs("speech-dispatcher", packages="speech-dispatcher and speech-dispatcher-espeak-ng")


@contextmanager
def dispatcher():
    require_dispatcher()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        made = Dispatcher(home)
        (home / "speechd.conf").write_text(
            'AudioOutputMethod "alsa"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'
        )
        (home / ".asoundrc").write_text(f'pcm.!default {{ type file slave.pcm "null" file "{made.sound}" }}')
        options = ["--run-single", "--timeout=0", f"--config-dir={home}", f"--socket-path={made.socket}"]
        environment = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder}
        with process("speech-dispatcher", *options, env=environment):
            until(made.socket.exists)
            yield made
