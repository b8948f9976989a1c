"""Draws whole screenshots and photographs to judge the reader on, in fonts that the networks never saw.

Positions come on standard input, as `niceloop generate --json` prints them. The folder gets a labels.json.
"""

import argparse
import json
import random
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from random import uniform
from typing import Literal, TypedDict

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

# Regular and bold, from fonts-tuffy, fonts-adf-gillius, fonts-sil-charis and fonts-mononoki.
FACES = [
    ("Tuffy.ttf", "Tuffy_Bold.ttf"),
    ("GilliusADFNo2-Regular.otf", "GilliusADFNo2-Bold.otf"),
    ("CharisSIL-Regular.ttf", "CharisSIL-Bold.ttf"),
    ("mononoki-Regular.ttf", "mononoki-Bold.ttf"),
]
CELL = 120
BOARD = 9 * CELL


class Position(TypedDict):
    givens: str
    values: str
    candidates: list[str]


@dataclass(frozen=True)
class Style:
    paper: str = "#ffffff"
    given: str = "#202020"
    placed: str = "#2060d0"
    mark: str = "#707070"
    thin: str = "#d8dce4"
    thick: str = "#303848"
    highlight: str = "#cfe2fa"
    lines: Literal["full", "unframed", "dashes", "tiles"] = "full"
    marks: Literal["phone", "keypad", "centre", "packed", "none"] = "phone"
    given_disc: str | None = None
    has_bold_givens: bool = False
    has_chain: bool = False
    margin: int = 40


DARK = Style("#14161c", "#e8e8e8", "#70b0ff", "#9aa0a8", "#282c36", "#707890", "#28405c")
PRINT = Style("#e4e0d4", thin="#505050", thick="#202020", highlight="#e4e0d4", marks="none")
STYLES = {
    "edge-to-edge": Style(margin=0),
    "tiles": Style("#f0e4d0", placed="#a04010", thin="#fffaf0", highlight="#ffd880", lines="tiles", marks="centre"),
    "dark-tiles": replace(DARK, lines="tiles", marks="keypad"),
    "dashes": replace(DARK, thin="#484848", thick="#e0a040", placed="#e0a040", lines="dashes", given_disc="#383838"),
    "unframed": Style(placed="#202020", lines="unframed", marks="packed", has_bold_givens=True),
    "discs": Style(given="#ffffff", given_disc="#308070", placed="#206050", thick="#308070", marks="centre"),
    "chain": Style(thin="#909090", mark="#303030", has_chain=True),
    "dark-chain": replace(DARK, has_chain=True, has_bold_givens=True),
}


def draw_lines(draw: ImageDraw.ImageDraw, style: Style) -> None:
    lines = range(10) if style.lines == "full" else range(1, 9)
    for line in sorted(lines, key=lambda line: line % 3 == 0):
        is_thick = line % 3 == 0
        is_dashed = style.lines == "dashes" and not is_thick
        at = min(max(line * CELL, 2), BOARD - 3)
        for start, end in [(n * CELL + 22, n * CELL + 98) for n in range(9)] if is_dashed else [(0, BOARD)]:
            for ends in [(at, start, at, end), (start, at, end, at)]:
                draw.line(ends, style.thick if is_thick else style.thin, 6 if is_thick else 2)


def mark_offset(style: Style, digit: int, index: int, count: int) -> tuple[float, float]:
    if style.marks == "centre":
        return (index - (count - 1) / 2) * min(19, 100 / count), 0
    if style.marks == "packed":
        return (index % 4 - 1.5) * 25, (index // 4 - 1) * 34
    row = (digit - 1) // 3 - 1
    return ((digit - 1) % 3 - 1) * 34, row * (-34 if style.marks == "keypad" else 34)


def draw_board(position: Position, style: Style, face: tuple[str, str]) -> Image.Image:
    image = Image.new("RGB", (BOARD, BOARD), style.paper)
    draw = ImageDraw.Draw(image)
    cursor = random.randrange(81)
    chain: list[tuple[float, float]] = []
    for cell, value in enumerate(position["values"]):
        x = (cell % 9 + 0.5) * CELL
        y = (cell // 9 + 0.5) * CELL
        is_lit = cell % 9 == cursor % 9 or cell // 9 == cursor // 9
        if style.lines == "tiles":
            x -= (cell % 3 - 1) * 3
            y -= (cell // 9 % 3 - 1) * 3
            draw.rounded_rectangle((x - 55, y - 55, x + 55, y + 55), 14, style.highlight if is_lit else style.thin)
        elif is_lit:
            draw.rectangle((x - 60, y - 60, x + 60, y + 60), style.highlight)
        is_given = position["givens"][cell] != "."
        if is_given and style.given_disc:
            draw.circle((x, y), 50, style.given_disc)
        if value != ".":
            font = ImageFont.truetype(face[is_given and style.has_bold_givens], 80)
            draw.text((x, y), value, style.given if is_given else style.placed, font, "mm")
        marks = position["candidates"][cell]
        for index, mark in enumerate(marks):
            across, down = mark_offset(style, int(mark), index, len(marks))
            is_linked = style.has_chain and random.random() < 0.05
            if is_linked:
                chain.append((x + across, y + down))
                draw.circle(chain[-1], 17, random.choice(["#60d070", "#f09090"]))
            font = ImageFont.truetype(face[0], min(32, 170 // len(marks)) if style.marks == "centre" else 32)
            draw.text((x + across, y + down), mark, "#000000" if is_linked else style.mark, font, "mm")
    if style.lines != "tiles":
        draw_lines(draw, style)
    for start, end in zip(chain[::2], chain[1::2], strict=False):
        gap = (np.array(end) - start) / np.hypot(end[0] - start[0], end[1] - start[1]) * 19
        draw.line([*(start + gap), *(end - gap)], "#e03030", 3)
    return image


def screenshot(position: Position, style: Style, face: tuple[str, str]) -> Image.Image:
    """The board on a phone, between a heading and a number pad."""
    width = BOARD + 2 * style.margin
    image = Image.new("RGB", (width, 2 * width), style.paper)
    image.paste(draw_board(position, style, face), (style.margin, 260))
    draw = ImageDraw.Draw(image)
    font = ImageFont.truetype(face[0], 70)
    draw.text((width / 2, 150), "Expert   12:47   0/3", style.mark, font, "mm")
    for key in range(9):
        x = width / 2 + (key % 3 - 1) * 200
        y = 1560 + key // 3 * 200
        draw.rounded_rectangle((x - 90, y - 90, x + 90, y + 90), 12, style.thin)
        draw.text((x, y), str(key + 1), style.placed, font, "mm")
    scale = uniform(0.4, 1)
    return image.resize((round(width * scale), round(2 * width * scale)), Image.Resampling.LANCZOS)


def photograph(position: Position, face: tuple[str, str]) -> Image.Image:
    """A page on a table: tilted, in perspective, in uneven light, and perhaps on its side."""
    page = Image.new("RGB", (1700, 1900), PRINT.paper)
    page.paste(draw_board(position, PRINT, face), (310, 410))
    prose = "Fill each row, column and box with 1 to 9. Answers on page 27.\n" * 4
    for top in (130, 1550):
        ImageDraw.Draw(page).text((150, top), prose, PRINT.given, ImageFont.truetype(face[0], 48))
    view = (
        1,
        uniform(-0.1, 0.1),
        uniform(-60, 0),
        uniform(-0.1, 0.1),
        1,
        0,
        uniform(-1e-4, 1e-4),
        uniform(-1e-4, 1e-4),
    )
    page = page.transform(page.size, Image.Transform.PERSPECTIVE, view, Image.Resampling.BILINEAR, fillcolor="#503820")
    page = page.rotate(
        uniform(-20, 20) + random.choice([0, 0, 90, 180, 270]), Image.Resampling.BILINEAR, fillcolor="#503820"
    )
    pixels = np.asarray(page.reduce(2).filter(ImageFilter.GaussianBlur(uniform(0.6, 1.6))))
    down, across = np.indices(pixels.shape[:2]) / 900
    light = 0.72 + 0.25 * np.tanh((across - uniform(0.2, 0.8) + down * uniform(-0.5, 0.5)) * uniform(2, 14))
    grain = np.random.default_rng(1).normal(0, 3, pixels.shape)
    return Image.fromarray((pixels * light[..., None] + grain).clip(0, 255).astype(np.uint8))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    random.seed(arguments.seed)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    kinds = [*STYLES, "photo", "photo"]
    labels = {}
    for index, line in enumerate(sys.stdin):
        position: Position = json.loads(line)
        kind = kinds[index % len(kinds)]
        face = FACES[(index % len(kinds) + index // len(kinds)) % len(FACES)]
        if kind == "photo":
            position = Position(givens=position["givens"], values=position["givens"], candidates=[""] * 81)
        image = photograph(position, face) if kind == "photo" else screenshot(position, STYLES[kind], face)
        name = f"{kind}-{index}.{'jpg' if kind == 'photo' else random.choice(['png', 'jpg', 'webp'])}"
        image.save(arguments.folder / name, quality=75)
        labels[name] = {"givens": position["givens"], "values": position["values"], "marks": position["candidates"]}
    (arguments.folder / "labels.json").write_text(json.dumps(labels))


if __name__ == "__main__":
    main()
