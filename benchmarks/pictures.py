"""The CPU time and memory that a picture takes, or takes to be refused.

Each is read in a new process, so that its peak is its own. Linux only.
Run from the project's root: python -m benchmarks.pictures [more files]
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from cardsite.refusals import Refusal
from trumps.rules.pictures.crops import Crop, CroppedPhoto
from trumps.rules.pictures.photos import clean_jpeg, encoded, read_photo


def scene(width: int, height: int, mode: str = "RGB") -> Image.Image:
    bands = [Image.effect_noise((200, 150), 60) for _ in mode]
    return Image.merge(mode, bands).resize((width, height))


def cases() -> Iterator[tuple[str, bytes]]:
    yield "JPEG as a browser sends it", encoded(scene(1200, 900), "JPEG")
    yield "JPEG, 12 MP", encoded(scene(4032, 3024), "JPEG")
    largest = scene(8192, 6144)
    yield "JPEG, 50 MP", encoded(largest, "JPEG")
    options = {"progressive": True, "subsampling": 0}
    yield "Progressive JPEG, 50 MP", encoded(largest, "JPEG", **options)
    clear = Image.new("RGBA", (5000, 5000))
    yield "PNG with transparency, 25 MP", encoded(clear, "PNG")
    clear = Image.new("RGBA", (4096, 4096))
    yield "WebP with transparency, 17 MP", encoded(clear, "WEBP", method=0)
    yield "PNG, 81 MP", encoded(Image.new("1", (9000, 9000)), "PNG")
    yield "21 MB of zeros", bytes(21 * 2**20)
    for path in map(Path, sys.argv[1:]):
        yield path.name, path.read_bytes()


def peak_megabytes() -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def measure(path: Path) -> str:
    memory, start = peak_megabytes(), time.process_time()
    try:
        with path.open("rb") as file:
            cropped = CroppedPhoto.drawn(clean_jpeg(read_photo(file)), Crop())
        kept = f"{(len(cropped.jpeg) + len(cropped.for_screen)) // 1000} KB"
    except Refusal:
        kept = "Refused"
    seconds, grown = time.process_time() - start, peak_megabytes() - memory
    return f"{seconds:.2f} s | {grown:.0f} MB | {kept}"


def main() -> None:
    print("| File | CPU | Memory added | Stored |\n| --- | --- | --- | --- |")
    for name, data in cases():
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_bytes(data)
            run = [sys.executable, "-m", __spec__.name, "--one", file.name]
            figures = subprocess.check_output(run, text=True).strip()
        print(f"| {name} | {figures} |")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--one"]:
        print(measure(Path(sys.argv[2])))
    else:
        main()
