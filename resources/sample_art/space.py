"""An astronaut on the decks of a space station."""

from .sounds import Tone, noise, reed, sine
from .voxels import AIR, Colour, Model, shade, tile

WHITE, STEEL, HULL, VOID, GLASS = 0xF6F8FF, 0xA6AFD0, 0x2A2D4A, 0x0A0722, 0x16204A
DECK, TRACK = 0x737EAE, 0x2C3060
CYAN, PINK, LIME, ORANGE, AMBER, BLUE = 0x3FF0FF, 0xFF4FB0, 0x9CF53C, 0xFF7A2A, 0xFFCF33, 0x2F6BFF


def astronaut() -> Model:
    m = Model()
    m.pair((-1, 2), (1, 3), (0, 1), ORANGE)
    m.pair((-1, 1), (1, 3), (1, 3), WHITE)
    m.slab((-2, 2), 3, (2, 6), WHITE)
    m.slab((1, 2), 1, (4, 5), CYAN)
    m.pair((-1, 1), (3, 4), (3, 6), WHITE)
    m.pair((-1, 1), (3, 4), (2, 3), ORANGE)
    m.slab((-4, -2), 2, (2, 7), ORANGE)
    m.pair((-4, -3), (1, 2), (1, 2), CYAN)
    m.slab((-2, 4), 3, (6, 10), WHITE)
    m.slab((-1, 3), 2, (10, 11), WHITE)
    m.slab((-1, 3), 1, (10, 11), ORANGE)
    m.slab((3, 4), 2, (7, 10), GLASS)
    m.box((3, 4), (-2, -1), (9, 10), CYAN)
    m.box((-4, -3), (1, 2), (7, 11), STEEL)
    m.box((-4, -3), (1, 2), (11, 12), PINK)
    return m


def deck() -> Model:
    m = tile(shade(DECK, 0.9))
    m.square(5, (0, 1), DECK)
    return m


def vent() -> Model:
    m = deck()
    for x in (-3, 1):
        m.slab((x, x + 2), 3, (0, 1), shade(DECK, 0.86))
    return m


def track(glow: Colour) -> Model:
    m = tile(TRACK)
    m.slab((-6, -5), 3, (0, 1), glow)
    return m


def maglev_bed() -> Model:
    m = tile(0x191A33)
    m.slab((-2, 2), 6, (1, 2), 0x454B78)
    for x in (-5, 4):
        m.slab((x, x + 1), 6, (0, 1), shade(AMBER, 0.8))
    return m


def stars(*places: tuple[int, int, Colour]) -> Model:
    m = tile(VOID, depth=1)
    for x, y, colour in places:
        m.box((x, x + 1), (y, y + 1), (0, 1), colour)
    return m


def speeder(colour: Colour) -> Model:
    m = Model()
    m.slab((2, 15), 3, (1, 4), colour)
    m.slab((15, 18), 2, (1, 3), colour)
    m.slab((18, 19), 1, (1, 3), WHITE)
    m.slab((12, 18), 1, (2, 4), WHITE)
    m.slab((6, 12), 2, (4, 6), GLASS)
    m.slab((8, 11), 1, (5, 6), CYAN)
    m.pair((2, 9), (3, 5), (0, 3), WHITE)
    m.pair((2, 5), (3, 4), (3, 6), colour)
    m.pair((0, 2), (3, 5), (1, 2), CYAN)
    return m


def hauler(colour: Colour) -> Model:
    m = Model()
    m.slab((2, 30), 3, (1, 3), STEEL)
    m.pair((0, 2), (1, 3), (1, 3), CYAN)
    for x in (2, 13):
        m.slab((x, x + 10), 5, (2, 7), colour)
        m.slab((x, x + 10), 4, (7, 8), colour)
        m.slab((x + 4, x + 6), 5, (2, 7), WHITE)
        m.slab((x + 4, x + 6), 4, (7, 8), WHITE)
    m.slab((24, 31), 4, (1, 7), WHITE)
    m.slab((31, 34), 3, (1, 4), WHITE)
    m.slab((28, 32), 3, (4, 7), GLASS)
    m.slab((33, 34), 2, (2, 3), CYAN)
    return m


def interceptor() -> Model:
    m = Model()
    for step in range(5):
        m.slab((2, 7 + 3 * step), 5 - step, (1, 3), WHITE)
    m.slab((2, 15), 2, (3, 4), BLUE)
    m.slab((8, 13), 1, (4, 5), GLASS)
    m.box((2, 6), (-5, -3), (3, 5), 0xFF2D3D)
    m.box((2, 6), (3, 5), (3, 5), BLUE)
    m.slab((0, 2), 2, (1, 3), AMBER)
    return m


def maglev() -> Model:
    m = Model()
    m.slab((0, 24), 3, (1, 6), HULL)
    m.slab((1, 24), 5, (0, 7), WHITE)
    m.slab((1, 24), 5, (2, 3), PINK)
    m.slab((3, 22), 5, (4, 6), GLASS)
    m.slab((1, 24), 4, (7, 8), WHITE)
    m.slab((1, 24), 1, (7, 8), PINK)
    return m


def maglev_nose() -> Model:
    m = maglev()
    for step in range(5):
        m.slab((14 + 2 * step, 24), 5, (7 - step, 8), AIR)
        m.slab((14 + 2 * step, 16 + 2 * step), 3, (6 - step, 7 - step), GLASS if step < 3 else WHITE)
    m.pair((20, 24), (4, 5), (0, 8), AIR)
    m.pair((23, 24), (1, 3), (1, 2), CYAN)
    return m


def solar_raft() -> Model:
    m = Model()
    m.slab((0, 13), 5, (0, 2), WHITE)
    m.slab((1, 12), 4, (1, 2), BLUE)
    m.slab((5, 8), 4, (1, 2), shade(BLUE, 1.35))
    return m


def hover_pad(colour: Colour) -> Model:
    m = Model()
    m.disc(5, (0, 2), colour)
    m.disc(4, (1, 2), WHITE)
    m.disc(2, (1, 2), STEEL)
    return m


def failing_raft() -> Model:
    m = Model()
    m.slab((0, 13), 1, (0, 1), STEEL)
    m.add(hover_pad(AMBER), x=6)
    return m


def reactor() -> Model:
    m = Model()
    m.disc(5, (0, 2), HULL)
    m.disc(3, (2, 10), 0x9A6BFF)
    m.disc(3, (5, 6), CYAN)
    m.disc(3, (10, 11), STEEL)
    m.disc(2, (10, 11), CYAN)
    return m


def rocket() -> Model:
    m = Model()
    m.slab((-1, 1), 5, (0, 3), BLUE)
    m.slab((-5, 5), 1, (0, 3), BLUE)
    m.disc(3, (1, 10), WHITE)
    m.slab((2, 3), 1, (6, 8), CYAN)
    m.disc(2, (10, 12), BLUE)
    m.square(1, (12, 14), WHITE)
    return m


def planter() -> Model:
    m = Model()
    m.disc(5, (0, 3), STEEL)
    m.disc(4, (2, 3), HULL)
    m.square(1, (3, 7), 0x1E9E8A)
    m.disc(4, (7, 10), 0x2EE0A8)
    m.disc(2, (10, 12), LIME)
    return m


def console() -> Model:
    m = Model()
    m.slab((-4, 4), 5, (0, 4), HULL)
    m.slab((-4, -1), 5, (4, 10), HULL)
    m.slab((-2, -1), 4, (5, 9), CYAN)
    for y, colour in ((-4, PINK), (-1, AMBER), (2, LIME)):
        m.box((1, 3), (y, y + 2), (3, 4), colour)
    return m


def meteorite() -> Model:
    m = Model()
    m.disc(5, (0, 3), 0x3A2A55)
    m.disc(4, (3, 5), 0x4A3670)
    for x, y, height in ((-2, -2, 9), (0, 1, 7), (2, -3, 6)):
        m.box((x, x + 2), (y, y + 2), (3, height), 0xC77DFF)
    return m


def supply_box() -> Model:
    m = Model()
    m.square(4, (0, 6), AMBER)
    m.pair((-4, 4), (2, 3), (0, 6), HULL)
    return m


def energy_cell() -> Model:
    m = Model()
    rows = "...#### ..####. .####.. ####### ...###. ..###.. .##...."
    m.picture((0, 1), rows, {"#": 0xFFEE3C})
    return m.on_its_back()


def beacon() -> Model:
    m = Model()
    m.disc(3, (0, 1), shade(DECK, 0.8))
    m.square(1, (0, 1), shade(CYAN, 0.8))
    return m


STANDING = {
    "astronaut": astronaut(),
    "deck": deck(),
    "vent": vent(),
    "track": track(shade(CYAN, 0.75)),
    "patrol-track": track(shade(PINK, 0.8)),
    "maglev-bed": maglev_bed(),
    "void": stars(),
    "stars-a": stars((-3, 2, 0xC9D0EE)),
    "stars-b": stars((2, -4, 0x8F7BFF), (-4, 3, 0x4A4A8F)),
    "hover-pad": hover_pad(CYAN),
    "failing-pad": hover_pad(AMBER),
    "reactor": reactor(),
    "rocket": rocket(),
    "planter": planter(),
    "console": console(),
    "meteorite": meteorite(),
    "supply-box": supply_box(),
    "energy-cell": energy_cell(),
    "beacon": beacon(),
}

TRAVELLING = {
    "speeder-pink": speeder(PINK),
    "speeder-lime": speeder(LIME),
    "speeder-orange": speeder(ORANGE),
    "hauler": hauler(0xFF4A4A),
    "interceptor": interceptor(),
    "maglev-nose": maglev_nose(),
    "maglev": maglev(),
    "maglev-tail": maglev_nose().reversed(),
    "solar-raft": solar_raft(),
    "failing-raft": failing_raft(),
}

SOUNDS = {
    "hop": [Tone(sine, 0, 0.11, 260, 620, 0.35), Tone(noise, 0, 0.08, 5000, 7000, 0.08)],
    "pickup": [Tone(reed, 0.045 * nth, 0.09, pitch, pitch, 0.25) for nth, pitch in enumerate((659, 988, 1319, 1976))],
    "crash": [Tone(reed, 0, 0.35, 1400, 70, 0.35), Tone(noise, 0, 0.3, 4000, 300, 0.35)],
    "splash": [Tone(sine, 0, 0.6, 900, 90, 0.35), Tone(sine, 0.12, 0.5, 900, 90, 0.15)],
    "train_bell": [Tone(reed, 0.25 * nth, 0.24, 520, 880, 0.28) for nth in range(3)],
}
