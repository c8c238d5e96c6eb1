"""Sounds made of tones, and their WAV files."""

import io
import math
import random
import struct
import wave
from collections.abc import Callable
from dataclasses import dataclass

RATE = 22_050

Voice = Callable[[float], float]  # From a phase, in turns.


def sine(phase: float) -> float:
    return math.sin(math.tau * phase)


def reed(phase: float) -> float:
    return sum(sine(nth * phase) / nth for nth in range(1, 6)) / 1.6


def bell(phase: float) -> float:
    return 0.6 * sine(phase) + 0.3 * sine(2.76 * phase) + 0.1 * sine(4.07 * phase)


def noise(phase: float) -> float:
    """Its pitch is how often it takes a new value."""
    step, part = divmod(phase, 1)
    return (1 - part) * random.Random(step).uniform(-1, 1) + part * random.Random(step + 1).uniform(-1, 1)


@dataclass(frozen=True)
class Tone:
    """It glides from one pitch to the other as it dies away. Times are in seconds, and pitches in hertz."""

    voice: Voice
    start: float
    length: float
    pitch: float
    end_pitch: float
    level: float


def wav(tones: list[Tone]) -> bytes:
    samples = [0.0] * (1 + round(RATE * max(tone.start + tone.length for tone in tones)))
    for tone in tones:
        count = int(RATE * tone.length)
        phase = 0.0
        for nth in range(count):
            phase += tone.pitch * (tone.end_pitch / tone.pitch) ** (nth / count) / RATE
            envelope = min(nth / (0.004 * RATE), 1) * (1 - nth / count) ** 2
            samples[int(RATE * tone.start) + nth] += tone.level * envelope * tone.voice(phase)
    file = io.BytesIO()
    with wave.open(file, "wb") as out:
        out.setnchannels(1)
        out.setsampwidth(2)
        out.setframerate(RATE)
        out.writeframes(b"".join(struct.pack("<h", round(32767 * sample)) for sample in samples))
    return file.getvalue()
