"""Writes the models and sounds of the sample themes: python3 -B -m resources.sample_art"""

from pathlib import Path

from . import harbour, snow, space
from .sounds import wav

THEMES = Path(__file__).parents[2] / "sample_chunks" / "themes"

for theme, standing, travelling, sounds in [
    ("harbour", harbour.STANDING, harbour.TRAVELLING, harbour.SOUNDS),
    ("snow", snow.STANDING, snow.TRAVELLING, snow.SOUNDS),
    ("space", space.STANDING, space.TRAVELLING, space.SOUNDS),
]:
    folder = THEMES / theme
    folder.mkdir(parents=True, exist_ok=True)
    for name, model in standing.items():
        (folder / f"{name}.vox").write_bytes(model.facing_front().vox())
    # Lanesmith takes what is plainly longest along x to have its nose there.
    for name, model in travelling.items():
        (folder / f"{name}.vox").write_bytes(model.vox())
    for name, tones in sounds.items():
        (folder / f"{name}.wav").write_bytes(wav(tones))
