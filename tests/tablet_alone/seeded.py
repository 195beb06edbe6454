"""The published site's console, opened on a party that was saved beforehand."""

import time
from urllib.parse import urlsplit

from storage.folder import DataFolder
from tests.browser.party import Host
from tests.tablet_alone.driving import STARTING

_KEEP = """([name, files]) => new Promise((done) => {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    const kept = opening.result.createObjectStore("files", { keyPath: "name" });
    opening.result.createObjectStore("writer");
    const written = Date.now() / 1000;
    for (const [name, bytes] of files) kept.put({ name, content: new Uint8Array(bytes), written });
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


def seed(page, site, data):
    """`data` is a laptop's data folder, as `save_party` writes it. The host has said if there is a TV."""
    if not (mirroring := DataFolder(data).document("mirroring")).read():
        mirroring.write({"on": False, "chosen": time.time()})
    page.goto(f"{site.url}site.json")
    files = [(path.relative_to(data).as_posix(), [*path.read_bytes()]) for path in data.rglob("*.json*")]
    page.evaluate(_KEEP, [f"grand-emperor data {urlsplit(site.url).path}", files])


def open_seeded(context, site, data):
    host = Host(context.new_page())
    seed(host.page, site, data)
    host.page.goto(site.url)
    host.page.locator("flt-semantics").first.wait_for(state="attached", timeout=STARTING * 1000)
    return host
