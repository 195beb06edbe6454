"""Finding QR codes in a grey picture, and telling ours from other people's."""

import zxingcpp
from PIL.Image import Image

from moderator.edition.card_reader import Scan as Scan
from moderator.edition.card_reader import scan_of as scan_of

_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCodeModel2)


def texts_in(picture: Image) -> set[str]:
    """One quick look. A QR code is found any way up without zxing's extra passes, which double the time."""
    codes = zxingcpp.read_barcodes(picture, _QR, try_rotate=False, try_downscale=False, try_invert=False)
    return {code.text for code in codes}
