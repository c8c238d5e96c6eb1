"""A penguin among the pistes of a mountain village."""

from .sounds import Tone, bell, noise, reed, sine
from .voxels import AIR, Colour, Model, on_wheels, shade, tile

SNOW, ICE, DEEP_ICE, COAL, GLASS = 0xFFFFFF, 0xD5F1FF, 0x7CCBF2, 0x232A3D, 0x1D3A5C
RED, ORANGE, YELLOW, VIOLET, PINE, BARK = 0xE5323E, 0xFF8324, 0xFFCB2E, 0xB04AE0, 0x17735A, 0x7A4A2E
PISTE, LAMP = 0x8CA3CC, 0xFFE9A0


def penguin() -> Model:
    m = Model()
    m.pair((0, 4), (1, 3), (0, 1), ORANGE)
    m.slab((-3, 3), 3, (1, 10), COAL)
    m.slab((2, 3), 2, (1, 9), SNOW)
    m.pair((-1, 2), (3, 4), (3, 6), COAL)
    m.pair((-1, 1), (4, 5), (2, 4), COAL)
    m.slab((-4, -3), 1, (1, 3), COAL)
    m.pair((1, 3), (2, 3), (7, 9), SNOW)
    m.pair((2, 3), (1, 2), (8, 9), COAL)
    m.slab((3, 6), 1, (8, 9), ORANGE)
    m.slab((-4, 4), 4, (6, 7), RED)
    m.box((-4, -3), (1, 3), (3, 6), RED)
    m.pair((-1, 3), (2, 3), (9, 10), YELLOW)
    return m


def piste() -> Model:
    m = tile(PISTE)
    for x in (-4, 2):
        m.slab((x, x + 2), 6, (0, 1), shade(PISTE, 0.9))
    m.slab((-6, -5), 6, (0, 1), shade(PISTE, 1.2))
    return m


def snowmobile(colour: Colour, coat: Colour) -> Model:
    m = Model()
    m.slab((0, 11), 3, (0, 2), COAL)
    m.pair((10, 18), (3, 5), (0, 1), COAL)
    m.pair((18, 19), (3, 5), (1, 2), COAL)
    m.pair((12, 14), (3, 4), (1, 2), COAL)
    m.slab((0, 15), 4, (2, 4), colour)
    m.slab((15, 17), 3, (2, 4), colour)
    m.slab((10, 15), 3, (4, 5), colour)
    m.slab((11, 17), 1, (3, 5), SNOW)
    m.slab((16, 17), 1, (4, 5), LAMP)
    m.slab((10, 11), 3, (5, 8), DEEP_ICE)
    m.slab((1, 9), 2, (4, 5), COAL)
    m.slab((4, 7), 2, (5, 8), coat)
    m.pair((5, 10), (2, 3), (6, 7), coat)
    m.slab((4, 8), 2, (8, 11), colour)
    m.slab((6, 8), 2, (9, 10), GLASS)
    return m


def plough(colour: Colour) -> Model:
    m = Model()
    m.pair((1, 27), (3, 5), (0, 3), COAL)
    for x in range(3, 26, 5):
        m.pair((x, x + 2), (4, 5), (1, 2), 0xA9B4C4)
    m.slab((0, 28), 4, (3, 5), shade(colour, 0.8))
    m.slab((0, 17), 5, (5, 8), colour)
    m.slab((1, 16), 4, (8, 9), SNOW)
    m.slab((4, 13), 3, (9, 10), SNOW)
    m.slab((18, 27), 4, (5, 10), colour)
    m.slab((20, 27), 4, (7, 9), GLASS)
    m.slab((21, 23), 2, (10, 11), YELLOW)
    m.slab((28, 31), 1, (2, 3), COAL)
    for y in range(-5, 5, 2):
        m.box((31, 33), (y, y + 2), (0, 6), YELLOW if y % 4 == 3 else COAL)
    m.slab((33, 34), 5, (0, 1), COAL)
    return m


def rescue() -> Model:
    m = on_wheels(2, 14)
    m.slab((0, 19), 4, (1, 5), COAL)
    m.slab((0, 19), 4, (3, 4), YELLOW)
    m.slab((1, 14), 4, (5, 7), DEEP_ICE)
    m.slab((1, 14), 4, (7, 8), YELLOW)
    m.slab((2, 8), 1, (7, 8), COAL)
    m.slab((4, 6), 3, (7, 8), COAL)
    m.box((10, 12), (-3, 0), (8, 9), RED)
    m.box((10, 12), (0, 3), (8, 9), 0x2D7BFF)
    return m


def steam_engine() -> Model:
    m = on_wheels(2, 7, 12, 18)
    m.slab((0, 24), 4, (2, 4), RED)
    m.slab((0, 8), 5, (4, 11), RED)
    m.slab((2, 6), 5, (7, 10), LAMP)
    m.slab((0, 9), 5, (11, 12), SNOW)
    m.slab((8, 23), 3, (4, 8), COAL)
    m.slab((8, 23), 2, (8, 9), COAL)
    for x in (11, 16):
        m.slab((x, x + 1), 3, (4, 8), YELLOW)
        m.slab((x, x + 1), 2, (8, 9), YELLOW)
    m.slab((19, 21), 1, (9, 11), COAL)
    m.slab((18, 22), 2, (11, 13), COAL)
    m.slab((23, 24), 1, (6, 8), LAMP)
    for step in range(3):
        m.slab((23 + step, 24 + step), 5 - step, (0, 4 - step), RED)
    return m


def carriage() -> Model:
    m = on_wheels(2, 19)
    m.slab((0, 24), 1, (2, 3), COAL)
    m.slab((1, 23), 5, (3, 10), RED)
    for x in range(3, 21, 5):
        m.slab((x, x + 3), 5, (6, 9), LAMP)
    m.slab((1, 23), 5, (10, 11), shade(RED, 0.7))
    m.slab((3, 21), 2, (11, 12), SNOW)
    return m


def floe() -> Model:
    m = Model()
    m.slab((0, 13), 5, (0, 3), DEEP_ICE)
    m.slab((0, 13), 5, (3, 4), ICE)
    m.box((2, 9), (-3, 2), (3, 4), SNOW)
    m.box((5, 11), (-1, 3), (3, 4), SNOW)
    m.box((7, 10), (4, 5), (0, 4), AIR)
    m.box((1, 4), (-5, -4), (0, 4), AIR)
    return m


def floe_end() -> Model:
    m = floe()
    m.pair((12, 13), (2, 5), (0, 4), AIR)
    m.box((11, 12), (-5, -3), (0, 4), AIR)
    m.box((11, 12), (4, 5), (0, 4), AIR)
    return m


def ice_pad() -> Model:
    m = Model()
    m.disc(5, (0, 2), DEEP_ICE)
    m.disc(5, (2, 3), ICE)
    m.disc(3, (2, 3), SNOW)
    return m


def seal() -> Model:
    m = Model()
    fur = 0xC4B4A8
    m.slab((3, 10), 4, (0, 3), fur)
    m.slab((2, 3), 2, (1, 3), fur)
    m.pair((0, 2), (1, 4), (2, 3), shade(fur, 0.7))
    m.pair((6, 9), (4, 5), (2, 3), shade(fur, 0.7))
    m.slab((9, 12), 2, (1, 5), shade(fur, 1.2))
    m.pair((11, 12), (1, 2), (4, 5), COAL)
    m.slab((12, 13), 1, (2, 4), COAL)
    return m


def fir(needles: Colour, radii: list[int]) -> Model:
    m = Model()
    m.square(1, (0, 2), BARK)
    for tier, radius in enumerate(radii):
        m.square(radius, (2 + 3 * tier, 5 + 3 * tier), shade(needles, 1 + 0.12 * tier))
        m.box((-radius, 1), (-radius, 1), (4 + 3 * tier, 5 + 3 * tier), SNOW)
    top = 2 + 3 * len(radii)
    m.square(radii[-1], (top - 1, top), SNOW)
    m.square(1, (top, top + 1), SNOW)
    return m


def snowman() -> Model:
    m = Model()
    m.disc(4, (0, 5), ICE)
    m.disc(3, (5, 6), RED)
    m.disc(3, (6, 10), SNOW)
    m.box((3, 5), (1, 3), (3, 6), RED)
    m.pair((2, 3), (1, 2), (8, 9), COAL)
    m.slab((3, 5), 1, (7, 8), ORANGE)
    m.pair((0, 1), (4, 6), (4, 5), BARK)
    m.disc(3, (10, 11), COAL)
    m.square(2, (11, 13), COAL)
    return m


def boulder() -> Model:
    m = Model()
    m.disc(5, (0, 4), 0x5B6785)
    m.box((-4, 2), (-3, 3), (4, 6), 0x6F7C9C)
    m.box((-4, 1), (-3, 2), (6, 7), SNOW)
    return m


def icicles() -> Model:
    m = Model()
    for x, y, height in ((-2, -1, 9), (0, -4, 5), (1, 1, 4), (-4, 2, 6)):
        m.box((x, x + 3), (y, y + 3), (0, height - 1), 0x4FB4F0)
        m.box((x, x + 2), (y, y + 2), (height - 1, height + 1), ICE)
    return m


def present(paper: Colour) -> Model:
    m = Model()
    m.square(4, (0, 6), paper)
    m.slab((-4, 4), 1, (0, 6), YELLOW)
    m.slab((-1, 1), 4, (0, 6), YELLOW)
    m.pair((-1, 1), (1, 3), (6, 8), YELLOW)
    return m


def star() -> Model:
    m = Model()
    rows = "....#.... ...###... ######### .###o###. ..#ooo#.. .###.###. .##...##."
    m.picture((0, 2), rows, {"#": 0xFFB01F, "o": 0xFFE46B})
    return m.on_its_back()


def holly() -> Model:
    m = Model()
    m.slab((-1, 1), 3, (0, 1), PINE)
    m.slab((-3, 3), 1, (0, 1), PINE)
    m.square(1, (1, 3), RED)
    return m


STANDING = {
    "penguin": penguin(),
    "piste": piste(),
    "ice-pad": ice_pad(),
    "fir-tall": fir(PINE, [5, 4, 3, 2]),
    "fir-short": fir(0x1F8F6A, [5, 4, 2]),
    "snowman": snowman(),
    "boulder": boulder(),
    "icicles": icicles(),
    "present": present(RED),
    "star": star(),
    "holly": holly(),
}

TRAVELLING = {
    "snowmobile-red": snowmobile(RED, YELLOW),
    "snowmobile-yellow": snowmobile(YELLOW, PINE),
    "snowmobile-violet": snowmobile(VIOLET, ORANGE),
    "plough": plough(ORANGE),
    "rescue": rescue(),
    "steam-engine": steam_engine(),
    "carriage": carriage(),
    "floe-head": floe_end(),
    "floe": floe(),
    "floe-tail": floe_end().reversed(),
    "seal": seal(),
}

SOUNDS = {
    "hop": [Tone(noise, 0, 0.05, 3000, 1500, 0.3), Tone(noise, 0.035, 0.06, 2000, 900, 0.3)],
    "pickup": [Tone(bell, 0.05 * nth, 0.25, pitch, pitch, 0.22) for nth, pitch in enumerate((1568, 1976, 2349))],
    "crash": [Tone(noise, 0, 0.35, 900, 150, 0.55), Tone(sine, 0, 0.2, 130, 55, 0.4)],
    "train_bell": [Tone(bell, 0.09 * nth, 0.14, 2200, 2200, 0.3) for nth in range(6)],
    "train_pass": [Tone(reed, 0, 0.8, pitch, pitch * 0.97, 0.16) for pitch in (587, 740, 880)],
}
