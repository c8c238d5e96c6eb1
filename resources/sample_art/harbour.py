"""A gull on the boardwalks of a cargo port."""

from .sounds import Tone, bell, noise, reed, sine
from .voxels import AIR, Colour, Model, on_wheels, shade, tile

WHITE, GREY, IRON, GLASS = 0xFAFAF5, 0xA9B4C4, 0x2E3547, 0x1F3550
RED, ORANGE, YELLOW, GREEN, BLUE, NAVY = 0xE8483C, 0xFF8A2A, 0xFFC928, 0x23B07A, 0x2F86E8, 0x1E3A78
PLANK, WOOD, ROPE = 0xE3BF8A, 0xA8683A, 0xF2E2B0


def gull() -> Model:
    m = Model()
    m.pair((0, 3), (1, 2), (0, 1), ORANGE)
    m.pair((0, 1), (1, 2), (1, 2), ORANGE)
    m.slab((-3, 3), 3, (2, 6), WHITE)
    m.slab((-4, 0), 3, (5, 6), GREY)
    m.pair((-4, 2), (3, 4), (3, 6), GREY)
    m.pair((-6, -4), (2, 4), (5, 6), IRON)
    m.slab((-5, -3), 1, (5, 7), WHITE)
    m.slab((-1, 4), 3, (6, 7), BLUE)
    m.slab((-3, -1), 1, (6, 7), BLUE)
    m.slab((0, 4), 2, (7, 11), WHITE)
    m.pair((2, 3), (1, 2), (9, 10), IRON)
    m.slab((4, 7), 1, (8, 10), YELLOW)
    m.slab((6, 7), 1, (8, 9), RED)
    return m


def boardwalk(joint: int) -> Model:
    m = tile(PLANK)
    m.slab((-1, 3), 6, (-3, 1), shade(PLANK, 0.96))
    m.box((joint, joint + 4), (0, 1), (0, 1), shade(PLANK, 0.88))
    m.slab((-6, -5), 6, (-3, 1), shade(PLANK, 0.78))
    return m


def crate(colour: Colour, radius: int, height: int) -> Model:
    m = Model()
    m.square(radius, (0, height), shade(colour, 0.72))
    m.slab((-radius, radius), radius - 1, (1, height - 1), colour)
    m.slab((1 - radius, radius - 1), radius, (1, height - 1), colour)
    m.square(radius - 1, (height - 1, height), colour)
    return m


def container(colour: Colour, length: int, half_width: int = 5, height: int = 7) -> Model:
    m = Model()
    m.slab((0, length), half_width, (0, height), colour)
    for x in range(2, length - 2, 4):
        m.slab((x, x + 2), half_width, (0, height), shade(colour, 0.85))
    return m


def forklift(colour: Colour) -> Model:
    m = on_wheels(1, 7)
    m.slab((0, 11), 4, (1, 5), colour)
    m.slab((0, 3), 4, (5, 6), colour)
    m.slab((0, 1), 4, (2, 4), IRON)
    m.slab((4, 7), 2, (5, 7), BLUE)
    m.slab((5, 7), 1, (7, 9), 0xF2B98C)
    for x in (3, 9):
        m.pair((x, x + 1), (3, 4), (5, 9), IRON)
    m.slab((3, 10), 4, (9, 10), colour)
    m.slab((4, 6), 1, (10, 11), RED)
    m.pair((11, 12), (1, 3), (1, 11), IRON)
    m.pair((12, 19), (1, 3), (1, 2), GREY)
    load = crate(0xD99A52, 3, 5)
    m.add(load, x=15, z=2)
    return m


def fish_van() -> Model:
    m = on_wheels(2, 13)
    m.slab((0, 18), 4, (1, 5), GREEN)
    m.slab((11, 16), 4, (5, 8), GLASS)
    m.slab((10, 16), 4, (8, 9), WHITE)
    m.slab((10, 12), 4, (5, 8), GREEN)
    m.pair((17, 18), (2, 4), (3, 4), 0xFFF2B8)
    m.slab((0, 10), 4, (5, 6), WHITE)
    m.slab((1, 9), 3, (5, 6), 0xA8E4F5)
    for x, y, colour in ((2, -3, ORANGE), (4, 1, BLUE)):
        m.box((x, x + 4), (y, y + 2), (6, 7), colour)
        m.box((x - 1, x), (y, y + 2), (6, 8), colour)
    return m


def lorry(cab: Colour, load: Colour) -> Model:
    m = on_wheels(2, 6, 20, 29)
    m.slab((0, 34), 4, (1, 3), IRON)
    m.add(container(load, 26), z=3)
    m.slab((27, 34), 4, (3, 9), cab)
    m.slab((30, 34), 4, (6, 8), GLASS)
    m.pair((33, 34), (2, 4), (3, 4), 0xFFF2B8)
    m.pair((26, 27), (2, 3), (3, 12), GREY)
    return m


def patrol() -> Model:
    m = on_wheels(2, 14)
    m.slab((0, 19), 4, (1, 5), WHITE)
    for x in range(1, 18, 4):
        m.slab((x, x + 2), 4, (3, 4), BLUE)
    m.slab((14, 19), 3, (4, 5), NAVY)
    m.slab((2, 13), 4, (5, 7), GLASS)
    m.slab((2, 13), 4, (7, 8), NAVY)
    m.box((8, 10), (-3, 0), (8, 9), RED)
    m.box((8, 10), (0, 3), (8, 9), 0x4FC8FF)
    m.slab((3, 7), 2, (8, 9), ORANGE)
    m.slab((4, 6), 1, (8, 9), AIR)
    return m


def shunter() -> Model:
    m = on_wheels(2, 7, 15, 20)
    m.slab((0, 25), 4, (2, 4), IRON)
    m.slab((1, 9), 5, (4, 11), ORANGE)
    m.slab((2, 9), 5, (8, 10), GLASS)
    m.slab((0, 10), 5, (11, 12), WHITE)
    m.slab((9, 24), 3, (4, 9), ORANGE)
    m.slab((9, 24), 3, (6, 7), WHITE)
    m.slab((11, 17), 2, (9, 10), IRON)
    m.slab((19, 21), 1, (9, 12), IRON)
    m.slab((24, 25), 1, (7, 9), 0xFFF2B8)
    for y in range(-5, 5, 2):
        m.box((24, 26), (y, y + 2), (1, 5), YELLOW if y % 4 == 3 else IRON)
    return m


def wagon(front: Colour, back: Colour) -> Model:
    m = on_wheels(2, 25)
    m.slab((0, 30), 4, (2, 4), IRON)
    m.add(container(back, 14), x=1, z=4)
    m.add(container(front, 14), x=15, z=4)
    return m


def barge() -> Model:
    m = Model()
    m.slab((0, 13), 5, (0, 4), RED)
    m.slab((0, 13), 4, (3, 4), AIR)
    m.slab((0, 13), 4, (2, 3), WHITE)
    m.slab((5, 8), 4, (2, 3), PLANK)
    return m


def bow() -> Model:
    m = barge()
    for x, half_width in ((9, 5), (10, 4), (11, 3), (12, 2)):
        m.pair((x, x + 1), (half_width - 2, half_width), (0, 4), RED)
        m.pair((x, x + 1), (half_width, 5), (0, 4), AIR)
    return m


def stern() -> Model:
    m = barge()
    m.slab((0, 2), 5, (0, 4), RED)
    m.slab((0, 2), 1, (3, 5), IRON)
    return m


def life_raft() -> Model:
    m = Model()
    m.disc(6, (0, 2), ORANGE)
    m.slab((-6, 6), 1, (0, 2), WHITE)
    m.slab((-1, 1), 6, (0, 2), WHITE)
    m.disc(4, (1, 2), YELLOW)
    return m


def lighthouse() -> Model:
    m = Model()
    m.disc(5, (0, 1), GREY)
    for z, colour in ((1, RED), (4, WHITE), (7, RED)):
        m.disc(4 if z == 1 else 3, (z, z + 3), colour)
    m.disc(4, (10, 11), WHITE)
    m.square(2, (11, 13), 0xFFE46B)
    m.disc(3, (13, 14), RED)
    m.square(1, (14, 15), RED)
    return m


def barrel(colour: Colour) -> Model:
    m = Model()
    m.square(5, (0, 1), WOOD)
    m.disc(4, (1, 9), colour)
    for z in (3, 6):
        m.disc(4, (z, z + 1), shade(colour, 0.7))
    m.disc(3, (8, 9), shade(colour, 1.2))
    m.box((0, 2), (0, 2), (8, 9), WHITE)
    return m


def cargo_stack(lower: Colour, upper: Colour) -> Model:
    m = crate(lower, 5, 6)
    m.add(crate(upper, 3, 5), x=-1, y=1, z=6)
    return m


def mooring() -> Model:
    m = Model()
    m.disc(5, (0, 1), IRON)
    m.disc(3, (1, 3), WOOD)
    m.disc(2, (3, 5), IRON)
    m.disc(3, (5, 7), IRON)
    m.disc(2, (6, 7), 0x5A6684)
    return m


def anchor() -> Model:
    m = Model()
    rows = """...####... ...#..#... ...####... ....##.... ..======..
              ....##.... #...##...# ##..##..## .########. ...####..."""
    m.picture((0, 2), rows, {"#": NAVY, "=": WOOD})
    return m


def goldfish() -> Model:
    m = Model()
    rows = ".....oo... o..#####.. oo#####e#. .o######## oo#######. o..#####.. .....o...."
    m.picture((0, 2), rows, {"#": 0xFFE11F, "o": 0xFF5A1F, "e": IRON})
    return m.on_its_back()


def starfish() -> Model:
    m = Model()
    for xs, ys in (((-1, 2), (-1, 2)), ((-3, 0), (0, 1)), ((-1, 0), (-3, 4)), ((2, 3), (-2, 0)), ((2, 3), (1, 3))):
        m.box(xs, ys, (0, 1), 0xFF6F61)
    return m


STANDING = {
    "gull": gull(),
    "boardwalk-a": boardwalk(-5),
    "boardwalk-b": boardwalk(-1),
    "life-raft": life_raft(),
    "lighthouse": lighthouse(),
    "barrel": barrel(0x3D6F9E),
    "stack-green": cargo_stack(0x2A9D8F, 0xC9803F),
    "stack-wood": cargo_stack(0xB9713A, 0x2A9D8F),
    "mooring": mooring(),
    "anchor": anchor(),
    "goldfish": goldfish(),
    "starfish": starfish(),
}

TRAVELLING = {
    "forklift-yellow": forklift(YELLOW),
    "forklift-orange": forklift(ORANGE),
    "fish-van": fish_van(),
    "lorry-red": lorry(WHITE, RED),
    "lorry-blue": lorry(YELLOW, BLUE),
    "patrol": patrol(),
    "shunter": shunter(),
    "wagon": wagon(GREEN, BLUE),
    "bow": bow(),
    "barge": barge(),
    "stern": stern(),
}

SOUNDS = {
    "hop": [Tone(sine, 0, 0.07, 330, 210, 0.45), Tone(noise, 0, 0.02, 2400, 1200, 0.2)],
    "pickup": [Tone(sine, 0, 0.08, 500, 1100, 0.35), Tone(sine, 0.07, 0.12, 750, 1600, 0.35)],
    "crash": [Tone(noise, 0, 0.25, 1800, 300, 0.45), Tone(reed, 0.04, 0.35, 1500, 850, 0.3)],
    "train_bell": [Tone(bell, start, 0.45, 880, 880, 0.35) for start in (0, 0.22)],
    "train_pass": [Tone(reed, 0, 0.9, pitch, pitch - 3, 0.28) for pitch in (110, 165)],
}
