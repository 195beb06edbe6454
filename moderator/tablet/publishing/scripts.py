"""The scripts of the tablet's page, in assets/scripts/, in the order in which they run."""

SCRIPTS = (
    "tablet/python.js",
    "console/orders.js",
    "reword.js",
    "tablet/language.js",
    "tablet/keeping.js",
    "tablet/installation.js",
    "tablet/reopening.js",
    "tablet/store.js",
    "tablet/home-screen.js",
    "tablet/demo.js",
    "tablet/scanning.js",
    "portrait.js",
    "tablet/portraits.js",
    "tablet/speech.js",
    "silence.js",
    "console/opening.js",
    "console/back.js",
    "console/theme.js",
    "console/fonts.js",
    "console/files.js",
    "console/camera.js",
    "console/fingers.js",
    "console/frames.js",
    "console/sound.js",
    "console/mirror.js",
    "tablet/windows.js",
    "awake.js",
    # It starts Python and Flutter, so it comes last.
    "tablet/start.js",
)

# The service worker carries these, and adds them to the page.
MENDING = ("tablet/keeping.js", "tablet/mending.js")

# These run in workers, which the scripts above start.
WORKERS = (
    "tablet/worker.js",
    "tablet/scanning/worker.js",
    "tablet/scanning/close-ups.js",
    "tablet/scanning/pixels.js",
    "tablet/scanning/retouch.js",
    "tablet/indices/worker.js",
)
