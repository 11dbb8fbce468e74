"""Films the README's animation: the simulator's own window code, on the virtual clock."""

from pathlib import Path

import pygame
from PIL import Image

from slapjack.devices.pads.usb.source import UsbPads
from slapjack.modes.mix import MixView
from slapjack.rounds.short import ShortView
from slapjack.settings import Settings
from slapjack.units import ms
from slapjack_sim.window.guide import Guide, guide
from slapjack_sim.window.tabletop import Tabletop
from tests.support.mix import MixTable

IMAGES = Path(__file__).parents[1] / "docs/images"
SIZE, STEP_MS, SEED = (840, 540), 40, 2
GAME = {"seats": 5, "robots": 4, "robot_level": "ten", "upright": True}
KEYS = {1: "Space", 2: "Z", 3: "Q", 4: "I", 5: "L"}
METHODS = (Image.Quantize.MAXCOVERAGE, Image.Quantize.MEDIANCUT)
SHORT_GAMES = 3


class Camera:
    """You are seat 1, against four robots."""

    def __init__(self):
        self.drawing = Tabletop(SIZE, Settings.read(GAME))
        self.table = MixTable(["adult"], SEED, render=self.drawing.screen.size, **GAME)
        self.drawing.screen = self.table.picture
        self.table.evening.precision = UsbPads.precision
        self.guide, self.frames = Guide(), []

    def film(self, milliseconds):
        table, window = self.table, pygame.Surface(SIZE)
        for _ in range(milliseconds // STEP_MS):
            self._play(STEP_MS)
            view = table.engine.view()
            self.guide = guide(view, KEYS, self.guide, newcomer=not view.pressed)
            closed = list(filter(table.pins.is_closed, KEYS))
            placed = self.drawing.compose(table.rendering.chain.lit, closed, self.guide)
            self.drawing.draw(window, placed)
            self.frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(window, "RGB")))

    def _play(self, milliseconds):
        table, [you] = self.table, self.table.people
        until = table.now + ms(milliseconds)
        while table.now < until:
            table.box.tick(min(until, you.due))
            if you.due <= table.now:
                you.press(table.pins)


def shoot():
    """The first jack of a mix, a moment of each of its first short games, and the standings."""
    camera = Camera()
    table = camera.table.join()
    table.play_until(lambda: (top := getattr(table.scene, "top", None)) and top.pattern)
    camera.film(2200)
    for _ in range(SHORT_GAMES):
        table.play_until(lambda: isinstance(table.scene, ShortView) and table.scene.cue)
        camera.film(2400)
        table.play_until(lambda: isinstance(table.scene, MixView))
    camera.film(2800)
    return camera.frames


if __name__ == "__main__":
    frames = shoot()
    sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(frames[::12])))
    for place, frame in enumerate(frames[::12]):
        sheet.paste(frame, (0, SIZE[1] * place))
    # One palette keeps the file small. The first method keeps bright colours, the second shading.
    halves = (sheet.quantize(127, method, kmeans=4) for method in METHODS)
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for half in halves for level in half.getpalette()[: 127 * 3]])
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(IMAGES / "game.gif", save_all=True, append_images=rest, duration=STEP_MS, loop=0)
