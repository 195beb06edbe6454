"""The scripts of the tablet's page, in assets/scripts/, in the order in which they run."""

SCRIPTS = (
    "standalone/python.js",
    "reword.js",
    "standalone/language.js",
    "standalone/keeping.js",
    "standalone/installation.js",
    "standalone/reopening.js",
    "standalone/store.js",
    "standalone/home-screen.js",
    "standalone/demo.js",
    "standalone/scanning.js",
    "portrait.js",
    "standalone/portraits.js",
    "standalone/speech.js",
    "silence.js",
    "console/opening.js",
    "console/back.js",
    "console/theme.js",
    "console/no-cdn.js",
    "console/fonts.js",
    "console/files.js",
    "console/camera.js",
    "console/fingers.js",
    "console/frames.js",
    "console/sound.js",
    "console/mirror.js",
    "console/language.js",
    "standalone/windows.js",
    "awake.js",
    # It starts Python and Flutter, so it comes last.
    "standalone/start.js",
)

# The service worker carries these, and adds them to the page.
MENDING = ("standalone/keeping.js", "standalone/mending.js")

# These run in workers, which the scripts above start.
WORKERS = (
    "standalone/worker.js",
    "standalone/scanning/worker.js",
    "standalone/scanning/close-ups.js",
    "standalone/scanning/retouch.js",
)
