"""The digits of openly licensed fonts, as Debian packages them."""

import random
import subprocess
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFont

PRINT = """
fonts-adf-universalis fonts-b612 fonts-cabin fonts-cantarell fonts-clear-sans fonts-comfortaa fonts-comic-neue
fonts-crosextra-caladea fonts-crosextra-carlito fonts-dejavu-core fonts-dosis fonts-firacode fonts-freefont-ttf
fonts-go fonts-hack fonts-inter fonts-jetbrains-mono fonts-jura fonts-karla fonts-lato fonts-league-spartan
fonts-liberation2 fonts-linuxlibertine fonts-manrope fonts-open-sans fonts-oxygen fonts-paratype fonts-play
fonts-quicksand fonts-roboto-slab fonts-roboto-unhinted fonts-sil-andika fonts-urw-base35 fonts-vollkorn
""".split()
HANDWRITING = """
fonts-breip fonts-bwht fonts-dkg-handwriting fonts-ecolier-court fonts-humor-sans fonts-kristi fonts-rufscript
fonts-sjfonts
""".split()
# Packages of many faces in the styles that newspapers and apps mostly use.
COMMON = ["fonts-urw-base35", "fonts-liberation2", "fonts-roboto-unhinted", "fonts-open-sans", "fonts-inter"]
# Faces whose digits are pictures, keys or hairlines.
UNFIT = ["D050000L", "Symbol", "LinBiolinum_K", "LinLibertine_I", "Hairline", "Thin", "Z003"]

Face = list[Image.Image]
"""The masks of 1 to 9, each cut to its ink."""


@dataclass(frozen=True)
class Family:
    upright: list[Face]
    slanted: list[Face]

    def pick(self) -> Face:
        is_slanted = self.slanted and random.random() < 0.08
        return random.choice(self.slanted if is_slanted else self.upright)


def load_face(path: str) -> Face:
    font = ImageFont.truetype(path, 64)
    masks = []
    for digit in "123456789":
        mask = Image.new("L", (128, 128))
        ImageDraw.Draw(mask).text((64, 64), digit, 255, font, anchor="mm")
        masks.append(mask.crop(mask.getbbox()))
    return masks


def load_family(package: str) -> Family:
    files = subprocess.run(["dpkg", "-L", package], capture_output=True, text=True, check=True).stdout.splitlines()
    paths = sorted(file for file in files if file.endswith((".ttf", ".otf")) and not any(w in file for w in UNFIT))
    slanted = [path for path in paths if "ital" in path.lower() or "obli" in path.lower()]
    return Family([load_face(path) for path in paths if path not in slanted], [load_face(path) for path in slanted])


class Fonts:
    def __init__(self) -> None:
        families = {package: load_family(package) for package in PRINT}
        self.print = list(families.values()) + 3 * [families[package] for package in COMMON]
        self.handwriting = [load_family(package) for package in HANDWRITING]

    def pick(self, is_handwriting: bool = False) -> Face:
        return random.choice(self.handwriting if is_handwriting else self.print).pick()
