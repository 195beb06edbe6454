"""Drawing on a PDF in millimetres, with y upwards."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from itertools import groupby

import qrcode
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from games.cards import Suit
from games.text import tr
from moderator.language import said
from moderator.look.palette import CRIMSON, INK
from moderator.printing.faces import ROMAN, face, printable
from moderator.printing.paper import Paper

# The screens' gold is too pale for white paper.
OLD_GOLD = "#a87f23"
WHITE = "#ffffff"
QUIET_MODULES = 2
_WIDEST_LINE = 176
RULER_MM = 50


def ink(suit: Suit) -> str:
    return CRIMSON if suit.red else INK


class Pen:
    def __init__(self, paper: Paper, title: str) -> None:
        self.width, self.height = paper.size
        self._file = BytesIO()
        self.canvas = Canvas(self._file, pagesize=(self.width * mm, self.height * mm), invariant=True)
        self.canvas.setTitle(said(title))
        self.canvas.setAuthor(said(tr("Grand Emperor")))
        self.canvas.setViewerPreference("PrintScaling", "None")  # not translated

    def pdf(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    @contextmanager
    def page(self) -> Iterator[None]:
        """With the origin in its middle."""
        self.canvas.scale(mm, mm)
        self.canvas.translate(self.width / 2, self.height / 2)
        yield
        self.canvas.showPage()

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0) -> Iterator[None]:
        """Moves the origin, and turns anticlockwise by degrees."""
        self.canvas.saveState()
        self.canvas.translate(x, y)
        self.canvas.rotate(turn)
        yield
        self.canvas.restoreState()

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        colour: str = INK,
        font: str = ROMAN,
        room: float = _WIDEST_LINE,
    ) -> None:
        """Centred on x, standing on y. A wordier language takes smaller type, to stay within `room`."""
        size *= room / max(room, self.width_of(words, size, font))
        self.canvas.setFillColor(colour)
        name, scale = face(font)
        self.canvas.setFont(name, size * scale)
        self.canvas.drawCentredString(x, y, printable(said(words)))

    def width_of(self, words: str, size: float, font: str = ROMAN) -> float:
        name, scale = face(font)
        return self.canvas.stringWidth(printable(said(words)), name, size * scale)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, colour: str = INK, weight: float = 0.15
    ) -> None:
        self.canvas.setStrokeColor(colour)
        self.canvas.setLineWidth(weight)
        self.canvas.line(x1, y1, x2, y2)

    def frame(self, width: float, height: float, radius: float, colour: str, weight: float) -> None:
        """Centred on the origin."""
        self.canvas.setStrokeColor(colour)
        self.canvas.setLineWidth(weight)
        self.canvas.roundRect(-width / 2, -height / 2, width, height, radius)

    def disc(self, x: float, y: float, radius: float, fill: str, edge: str = "", weight: float = 0.3) -> None:
        self._load(fill, edge or fill, weight)
        self.canvas.circle(x, y, radius, stroke=bool(edge), fill=1)

    def polygon(
        self, corners: Sequence[tuple[float, float]], fill: str | None, edge: str, weight: float
    ) -> None:
        path = self.canvas.beginPath()
        path.moveTo(*corners[0])
        for corner in corners[1:]:
            path.lineTo(*corner)
        path.close()
        self._load(fill or WHITE, edge, weight)
        self.canvas.setLineJoin(1)
        self.canvas.drawPath(path, fill=fill is not None)

    def shape(self, outline: str, x: float, y: float, size: float, colour: str) -> None:
        """One of moderator.look.shapes, centred on x and y."""
        path = self.canvas.beginPath()
        steps = {"M": "moveTo", "L": "lineTo", "C": "curveTo", "Z": "close"}
        for step, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", outline):
            getattr(path, steps[step])(*(float(number) - 50 for number in numbers.split()))
        with self.at(x, y):
            self.canvas.scale(size / 100, -size / 100)
            self.canvas.setFillColor(colour)
            self.canvas.drawPath(path, stroke=0, fill=1)

    def code(self, text: str, x: float, y: float, size: float) -> None:
        """A QR code centred on x and y. `size` includes the quiet zone, which the caller leaves blank."""
        code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_H, border=QUIET_MODULES)
        code.add_data(text, optimize=0)
        rows = code.get_matrix()
        # One path, because squares that are filled one by one get hairlines between them.
        path = self.canvas.beginPath()
        for row, modules in enumerate(rows):
            column = 0
            for dark, run in groupby(modules):
                length = len(list(run))
                if dark:
                    path.rect(column, row, length, 1)
                column += length
        with self.at(x - size / 2, y + size / 2):
            self.canvas.scale(size / len(rows), -size / len(rows))
            self.canvas.setFillGray(0)
            self.canvas.drawPath(path, stroke=0, fill=1)

    def ruler(self) -> None:
        """Centred on the origin and 2.5 mm high, to show whether the printer shrank the page."""
        left = -RULER_MM / 2
        self.line(left, 0, -left, 0)
        for mark in range(RULER_MM + 1):
            self.line(left + mark, 0, left + mark, 2.5 if mark % 10 == 0 else 1.7 if mark % 5 == 0 else 1)
        self.text(tr("{length} mm", length=RULER_MM), -left + 6, 0, 2.8)
        self.text(tr("Actual size:"), left - 8.5, 0, 2.8, room=15)

    def _load(self, fill: str, edge: str, weight: float) -> None:
        self.canvas.setFillColor(fill)
        self.canvas.setStrokeColor(edge)
        self.canvas.setLineWidth(weight)
