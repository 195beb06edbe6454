"""Versions of the site that leave Python and Flutter out, as those take seconds to start."""

from playwright.sync_api import expect

WORKER = "assets/scripts/tablet/worker.js"

_FLUTTER = b"""var _flutter = { loader: { load: async () => {} } };
addEventListener("DOMContentLoaded", () => {
  python.on("offered", (offered) => (window.offered = offered));
  python.on("started", (name) => { document.title = name; dispatchEvent(new Event("screen-sent")) });
})"""


def version(name, playing=False):
    """Its worker sends a first screen, and names itself. It sets `window.offered` for an update."""
    return with_worker(f"""
      onmessage = ({{ data }}) => data.name === "update" && postMessage({{ ...data, name: "offered" }});
      postMessage({{ name: "playing", data: {int(playing)} }});
      postMessage({{ name: "started", data: "{name}" }});""")


def with_worker(script):
    return {WORKER: script.encode(), "flutter.js": _FLUTTER}


def runs(page, name):
    expect(page).to_have_title(name)


def says(page, words):
    expect(page.get_by_role("alert")).to_contain_text(words)


def opens(page, site, name, playing=False):
    """Publishes a version of that name, and goes to it."""
    site.republish(version(name, playing))
    page.goto(site.url)
    runs(page, name)


def try_again(page):
    page.get_by_role("button", name="Try again").click()
