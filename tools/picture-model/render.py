"""Draws single cells as apps and newspapers do, and spoils them as screens and cameras do."""

import io
import random
from dataclasses import dataclass, field
from random import uniform

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from fonts import Face, Fonts

CANVAS = 96
NOISE = np.random.default_rng(1).standard_normal((512, 512), dtype=np.float32)

Place = tuple[float, float]
"""Across and down, from 0 to 1 within the cell."""


def chance(share: float) -> bool:
    return random.random() < share


@dataclass
class Cell:
    """A cell being drawn, dark on light. `normalise` makes light on dark look the same."""

    paper: int
    ink: int
    image: Image.Image
    digit: int = 0
    is_handwritten: bool = False
    marks: dict[int, Place] = field(default_factory=dict)

    def shade(self, strength: float) -> int:
        return max(0, min(255, round(self.paper + (self.ink - self.paper) * strength)))

    def stamp(self, mask: Image.Image, place: Place, height: float, stretch: float, strength: float) -> None:
        rows = max(4, round(height * CANVAS))
        columns = max(2, round(mask.width * rows / mask.height * stretch))
        corner = (round(place[0] * CANVAS - columns / 2), round(place[1] * CANVAS - rows / 2))
        self.image.paste(self.shade(strength), corner, mask.resize((columns, rows), Image.Resampling.BILINEAR))

    def patch(self, place: Place, radius: float, strength: float, outline: int = 0) -> None:
        """A disc or a rounded square, filled or in outline."""
        box = [round((centre + side * radius) * CANVAS) for side in (-1, 1) for centre in place]
        shade = self.shade(strength)
        draw = ImageDraw.Draw(self.image)
        if chance(0.55):
            draw.ellipse(box, None if outline else shade, shade, outline)
        else:
            draw.rounded_rectangle(box, round(radius * uniform(0, 40)), None if outline else shade, shade, outline)

    def line(self, start: Place, end: Place, width: int, strength: float) -> None:
        ends = [coordinate * CANVAS for coordinate in (*start, *end)]
        ImageDraw.Draw(self.image).line(ends, self.shade(strength), width)


def blank_cell(is_photo: bool) -> Cell:
    paper = random.randint(150, 215)
    cell = Cell(paper, paper - random.randint(45, 140), Image.new("L", (CANVAS, CANVAS), paper))
    slip = 0.06 if is_photo else 0.025
    thin = uniform(0.1, 1.2)
    for side in range(4):
        edge = side % 2 + random.gauss(0, slip)
        is_thick = chance(0.33)
        # What lies beyond the line is the next cell, which may have another colour.
        beyond = edge + (0.25 if side % 2 else -0.25)
        strokes = [(beyond, CANVAS // 2, uniform(-0.4, 0.5))] if chance(0.2) and not is_photo else []
        if chance(0.92):
            strokes.append(
                (edge, random.randint(3, 11), uniform(0.5, 1.7)) if is_thick else (edge, random.randint(1, 4), thin)
            )
        for at, width, strength in strokes:
            start: Place = (at, 0) if side < 2 else (0, at)
            end: Place = (at, 1) if side < 2 else (1, at)
            cell.line(start, end, width, strength)
    if not is_photo and chance(0.1):
        cell.patch((0.5, 0.5), uniform(0.42, 0.52), uniform(-0.5, 1.1), random.randint(2, 8))
    if not is_photo and chance(0.02):
        corner = uniform(0.2, 0.5) * CANVAS
        ImageDraw.Draw(cell.image).polygon([(0, 0), (corner, 0), (0, corner)], cell.shade(uniform(0.15, 0.5)))
    return cell


def draw_digit(cell: Cell, fonts: Fonts, is_photo: bool) -> None:
    cell.digit = random.randint(1, 9)
    cell.is_handwritten = is_photo and chance(0.13)
    mask = fonts.pick(cell.is_handwritten)[cell.digit - 1]
    if cell.is_handwritten:
        mask = mask.rotate(uniform(-14, 10), Image.Resampling.BILINEAR, expand=True)
    strength = uniform(0.8, 1)
    if not is_photo and chance(0.16):
        is_inverse = chance(0.5)
        cell.patch((0.5, 0.5), uniform(0.36, 0.5), 1 if is_inverse else uniform(-0.3, 0.5))
        strength = uniform(-0.3, 0.2) if is_inverse else 1
    slip = 0.06 if is_photo else 0.035
    place = (random.gauss(0.5, slip), random.gauss(0.5, slip))
    cell.stamp(mask, place, uniform(0.36, 0.76), uniform(0.78, 1.15), strength)


def mark_places(digits: list[int], face: Face) -> tuple[list[Place], float]:
    """Where the marks go in one of the usual arrangements, and how tall they are."""
    height = uniform(0.14, 0.27)
    if chance(0.5):
        step = uniform(max(0.23, height + 0.02), 0.34)
        slots = random.sample(range(9), len(digits))
        return [(0.5 + (slot % 3 - 1) * step, 0.5 + (slot // 3 - 1) * step) for slot in slots], height
    across = random.choice([3, 4, 5, 9, 9])
    columns = min(across, len(digits))
    rows = -(-len(digits) // across)
    advance = face[7].width / face[7].height * uniform(1.03, 1.3 if across == 9 else 1.8)
    height = min(height * 1.1, 0.9 / (columns * advance), 0.68 / rows)
    width = height * advance
    leading = height * uniform(1.15, 1.35)
    is_centred = chance(0.7)
    left = 0.5 - (columns - 1) * width / 2 if is_centred else 0.06 + width / 2
    top = 0.5 - (rows - 1) * leading / 2 if chance(0.6) else 0.08 + height / 2
    return [(left + index % across * width, top + index // across * leading) for index in range(len(digits))], height


def draw_marks(cell: Cell, fonts: Fonts) -> None:
    face = fonts.pick()
    digits = random.sample(range(1, 10), random.choice([1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9]))
    places, height = mark_places(digits, face)
    slip = (random.gauss(0, 0.018), random.gauss(0, 0.018))
    stretch = uniform(0.85, 1.08)
    has_highlights = chance(0.25)
    usual = uniform(0.4, 1) if has_highlights else uniform(0.7, 1)
    cell.marks = {digit: (x + slip[0], y + slip[1]) for digit, (x, y) in zip(digits, places, strict=True)}
    strengths = dict.fromkeys(digits, usual)
    for digit in digits[: random.randint(1, 2) * has_highlights]:
        style = random.randrange(4)
        strengths[digit] = uniform(-0.2, 0.1) if style == 0 else 1
        if style < 3 and len(digits) < 7:
            backing = [uniform(0.6, 1), uniform(0.15, 0.55), uniform(0.4, 1)][style]
            cell.patch(cell.marks[digit], height * uniform(0.65, 0.85), backing, 2 * (style == 2))
        else:
            strengths[digit] = 1
    for digit in digits:
        cell.stamp(face[digit - 1], cell.marks[digit], height, stretch, strengths[digit])


def draw_clutter(cell: Cell, fonts: Fonts, is_photo: bool) -> None:
    """Print that shows through the paper, specks and creases, or the links of a hint."""
    if is_photo and chance(0.25):
        ghost = ImageOps.mirror(random.choice(fonts.pick()))
        cell.stamp(ghost, (random.random(), random.random()), uniform(0.2, 0.7), 1, uniform(0.03, 0.16))
    if is_photo and chance(0.1):
        cell.patch((random.random(), random.random()), uniform(0.01, 0.04), uniform(0.2, 0.9))
    if chance(0.1):
        start = (uniform(-0.2, 1.2), random.choice([0, random.random()]))
        end = (uniform(-0.2, 1.2), 1.0)
        ends = (start, end) if chance(0.5) else (start[::-1], end[::-1])
        cell.line(*ends, random.randint(1, 4), uniform(-0.3, 0.4) if is_photo else uniform(0.2, 0.9))


def capture(cell: Cell, is_photo: bool, smallest: int, side: int) -> NDArray[np.float32]:
    """The cell as it arrives: at some resolution, blurred, unevenly lit, noisy and compressed."""
    size = random.randint(smallest, 72)
    image = cell.image
    if is_photo:
        image = image.rotate(random.gauss(0, 2.5), Image.Resampling.BILINEAR, fillcolor=cell.paper)
    image = image.resize((size, size), random.choice([Image.Resampling.BOX, Image.Resampling.LANCZOS]))
    if is_photo:
        blur = uniform(0.005, 0.05) * size
        image = image.filter(ImageFilter.GaussianBlur((blur * uniform(0.6, 1.2), blur * uniform(0.6, 1.2))))
        if chance(0.3):
            image = image.filter(ImageFilter.UnsharpMask(2, 120, 0))
        ramp = np.linspace(-1, 1, size, dtype=np.float32)
        light = ramp * random.gauss(0, 3) + ramp[:, None] * random.gauss(0, 3)
        if chance(0.08):
            light += np.tanh((ramp * uniform(-6, 6) + ramp[:, None] * uniform(-6, 6)) + uniform(-3, 3)) * uniform(3, 14)
        grain = NOISE[random.randrange(400) :, random.randrange(400) :][:size, :size] * uniform(0.5, 4.5)
        image = Image.fromarray((np.asarray(image) + light + grain).clip(0, 255).astype(np.uint8))
    if chance(0.6 if is_photo else 0.3):
        packed = io.BytesIO()
        image.save(packed, "JPEG", quality=random.randint(45, 92))
        image = Image.open(packed)
    pixels = np.asarray(image.resize((side, side), Image.Resampling.BILINEAR), dtype=np.float32)
    return normalise(pixels, (cell.paper - cell.ink) * uniform(0.2, 0.55))


def normalise(pixels: NDArray[np.float32], faintest: float) -> NDArray[np.float32]:
    """Paper is 0 and the strongest ink 1, whichever is the darker. src/photo/patch.rs does the same."""
    inset = len(pixels) // 8
    inner = pixels[inset:-inset, inset:-inset].ravel()
    paper = np.partition(inner, inner.size // 2)[inner.size // 2]
    inner = inner - paper
    sign = 1 if (inner * inner * inner).sum() > 0 else -1
    scaled: NDArray[np.float32] = (pixels - paper) * (sign / max(float(np.abs(inner).max()), faintest))
    return scaled.clip(-1.25, 1.25)


def sample(fonts: Fonts, digit_share: float, marks_share: float, is_photo: bool) -> Cell:
    cell = blank_cell(is_photo)
    draw_clutter(cell, fonts, is_photo)
    kind = random.random()
    if kind < digit_share:
        draw_digit(cell, fonts, is_photo)
    elif kind < digit_share + marks_share:
        draw_marks(cell, fonts)
    elif not is_photo and chance(0.15):
        cell.patch((0.5, 0.5), uniform(0.3, 0.5), uniform(-0.3, 1))
    return cell
