import os
import subprocess
import sys

from tests.running import ROOT


def test_the_party_goes_on_when_nobody_reads_the_terminal():
    script = (
        "from moderator.laptop import terminal as t; t.draw_qr('Hail'); t.say('Hail'); raise SystemExit(7)"
    )
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as closed_pipe:
        done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, stdout=closed_pipe, timeout=60)
    assert done.returncode == 7
