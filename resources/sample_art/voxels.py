"""Models made of boxes, and their MagicaVoxel files."""

import struct
from itertools import product

Cell = tuple[int, int, int]
Span = tuple[int, int]  # From the first up to, but not including, the second.
Colour = int  # 0xRRGGBB, or AIR to carve.

AIR: Colour = -1


class Model:
    """Its nose points to +x, z is up, and it is mirrored about y = 0. Later boxes replace earlier ones."""

    def __init__(self) -> None:
        self.cells: dict[Cell, Colour] = {}

    def box(self, xs: Span, ys: Span, zs: Span, colour: Colour) -> None:
        """On one side only."""
        for cell in product(range(*xs), range(*ys), range(*zs)):
            if colour == AIR:
                self.cells.pop(cell, None)
            else:
                self.cells[cell] = colour

    def pair(self, xs: Span, ys: Span, zs: Span, colour: Colour) -> None:
        self.box(xs, ys, zs, colour)
        self.box(xs, (-ys[1], -ys[0]), zs, colour)

    def slab(self, xs: Span, half_width: int, zs: Span, colour: Colour) -> None:
        self.box(xs, (-half_width, half_width), zs, colour)

    def square(self, radius: int, zs: Span, colour: Colour) -> None:
        self.slab((-radius, radius), radius, zs, colour)

    def disc(self, radius: int, zs: Span, colour: Colour) -> None:
        """A square without its corners."""
        cut = 0 if radius < 2 else 1 if radius < 5 else 2
        for step in range(cut + 1):
            self.slab((step - radius, radius - step), radius - cut + step, zs, colour)

    def picture(self, xs: Span, rows: str, inks: dict[str, Colour]) -> None:
        """Upright, as it is seen from the front. The rows are separated by spaces, and a dot is nothing."""
        for z, row in enumerate(reversed(rows.split())):
            for y, letter in enumerate(row, -(len(row) // 2)):
                if letter != ".":
                    self.box(xs, (y, y + 1), (z, z + 1), inks[letter])

    def add(self, other: "Model", x: int = 0, y: int = 0, z: int = 0) -> None:
        self.cells.update({(a + x, b + y, c + z): colour for (a, b, c), colour in other.cells.items()})

    def reversed(self) -> "Model":
        """With its nose at the back."""
        turned = Model()
        turned.cells = {(-1 - x, y, z): colour for (x, y, z), colour in self.cells.items()}
        return turned

    def on_its_back(self) -> "Model":
        """With its nose up, where a camera that looks down sees it."""
        turned = Model()
        turned.cells = {(-z, y, x): colour for (x, y, z), colour in self.cells.items()}
        return turned

    def facing_front(self) -> "Model":
        """With its nose to -y, which is MagicaVoxel's front."""
        turned = Model()
        turned.cells = {(y, -x, z): colour for (x, y, z), colour in self.cells.items()}
        return turned

    def vox(self) -> bytes:
        cells = self.cells
        low = [min(axis) for axis in zip(*cells)]
        size = [max(axis) + 1 - least for axis, least in zip(zip(*cells), low)]
        palette = sorted(set(cells.values()))
        voxels = b"".join(
            bytes([x - low[0], y - low[1], z - low[2], 1 + palette.index(colour)])
            for (x, y, z), colour in sorted(cells.items())
        )
        rgba = b"".join(struct.pack(">I", colour << 8 | 0xFF) for colour in palette).ljust(1024, b"\0")
        parts = (
            _chunk(b"SIZE", struct.pack("<3I", *size))
            + _chunk(b"XYZI", struct.pack("<I", len(cells)) + voxels)
            + _chunk(b"RGBA", rgba)
        )
        return b"VOX " + struct.pack("<I", 150) + _chunk(b"MAIN", b"", parts)


def _chunk(name: bytes, content: bytes, children: bytes = b"") -> bytes:
    return name + struct.pack("<2I", len(content), len(children)) + content + children


def shade(colour: Colour, factor: float) -> Colour:
    return int.from_bytes(bytes(min(round(part * factor), 255) for part in colour.to_bytes(3, "big")), "big")


def tile(colour: Colour, depth: int = 4) -> Model:
    """Ground, whose top layer is z = 0. Its lane runs along y. Hundreds are drawn, so every face counts."""
    model = Model()
    model.square(6, (1 - depth, 1), colour)
    return model


def on_wheels(*places: int) -> Model:
    model = Model()
    for x in places:
        model.pair((x, x + 3), (3, 5), (0, 3), 0x20232C)
        model.pair((x + 1, x + 2), (4, 5), (1, 2), 0xC9CEDD)
    return model
