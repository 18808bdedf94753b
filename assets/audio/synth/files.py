"""Reading and writing sound files."""

import io
import subprocess
import wave
from pathlib import Path

import numpy as np

from synth.dsp import RATE, Signal, peak

_FULL_SCALE = 32767
_OGG_QUALITY = 3


def _wav_bytes(sound: Signal) -> bytes:
    assert peak(sound) <= 1, "the sound would clip"
    channels = np.atleast_2d(sound)
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setnchannels(len(channels))
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(channels.T * _FULL_SCALE).astype("<i2").tobytes())
    return data.getvalue()


def write_wav(path: Path, sound: Signal) -> None:
    path.write_bytes(_wav_bytes(sound))


def write_ogg(path: Path, sound: Signal, title: str) -> None:
    # Without a fixed serial number, oggenc would write a different file every time.
    command = ["oggenc", "--quiet", "--serial=1", f"--quality={_OGG_QUALITY}", f"--title={title}"]
    subprocess.run([*command, f"--output={path}", "-"], input=_wav_bytes(sound), check=True)


def read(path: Path) -> Signal:
    """A WAV or OGG file as a player decodes it, with one row a channel."""
    if path.suffix == ".ogg":
        command = ["oggdec", "--quiet", "--output=-", str(path)]
        data = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    else:
        data = path.read_bytes()
    with wave.open(io.BytesIO(data)) as file:
        frames = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        return np.asarray(frames.reshape(-1, file.getnchannels()).T / _FULL_SCALE)
