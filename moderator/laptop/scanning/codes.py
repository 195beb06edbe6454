"""Finding QR codes in a grey picture."""

import zxingcpp
from PIL.Image import Image

_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCodeModel2)


def texts_in(picture: Image) -> set[str]:
    """One quick look. A QR code is found any way up without zxing's extra passes, which double the time."""
    codes = zxingcpp.read_barcodes(picture, _QR, try_rotate=False, try_downscale=False, try_invert=False)
    return {code.text for code in codes}
