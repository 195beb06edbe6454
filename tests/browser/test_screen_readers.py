"""What a screen reader is given. `sees` reads the accessibility tree, and never the pixels."""

from tests.browser.party import open_console
from tests.labels import MENU
from tests.seeding import TWENTY, save_party


def test_each_result_of_restore_is_described_though_the_line_was_empty_between(app, browser, tmp_path):
    save_party(app.data, TWENTY[:4])
    host = open_console(browser, app.start())
    good, bad = tmp_path / "good.json", tmp_path / "bad.json"
    bad.write_text("Dear Ana")
    host.tap(MENU, "Back up and restore")
    with host.page.expect_download() as download:
        host.tap("Back up")
    download.value.save_as(good)
    host.sees("The backup holds")

    for file, result in [(bad, "not a backup"), (good, "is here already")] * 2:
        with host.page.expect_file_chooser() as chooser:
            host.tap("Restore")
        chooser.value.set_files(file)
        host.sees(result)
