"""The baseline for Python: the same cases, calls and frames as plain-suite.ts, for pytest."""

import copy
import random
import re

import Main as student
import pytest
import Utility

CASES = 50
cases = random.Random(1)
between = cases.randint


def size():
    return (between(2, 8), between(2, 8)) if between(0, 4) else (between(9, 40), between(2, 12))


def tank_of(width, height):
    return [cases.choices("~.,#", k=width) for _ in range(height)]


def test_signatures():
    names = "fill_tank render_tank generate_random_positions place_object_in_tank move_all_objects".split()
    assert [getattr(student, name).__code__.co_argcount for name in names] == [2, 1, 3, 4, 5]


def test_fill():
    for _ in range(CASES):
        width, height = size()
        tank = tank_of(width, height)
        student.fill_tank(tank, "x")
        assert tank == [["x"] * width] * height


def test_render(capsys):
    for _ in range(CASES):
        tank = tank_of(*size())
        student.render_tank(tank)
        assert capsys.readouterr().out.split() == ["".join(row) for row in tank]


@pytest.mark.parametrize("overhangs", [False, True])
def test_place(overhangs):
    for _ in range(CASES):
        width, height = size()
        tank, thing, row = (
            tank_of(width, height),
            ("abcdefgh" * 5)[: between(2, width)],
            between(0, height - 1),
        )
        column = between(0, len(thing) - 2) if overhangs else between(len(thing) - 1, width - 1)
        clipped, wrapped = copy.deepcopy(tank), copy.deepcopy(tank)
        for x, letter in enumerate(thing, column - len(thing) + 1):
            wrapped[row][x] = letter
            if x >= 0:
                clipped[row][x] = letter
        student.place_object_in_tank(thing, tank, column, row)
        assert tank in (clipped, wrapped)


@pytest.mark.parametrize("overhangs", [False, True])
def test_move(overhangs):
    def start(step, length):
        return between(0, length - 1) if overhangs else between(max(0, -step), length - 1 - max(0, step))

    for _ in range(CASES):
        width, height = size()
        dx, dy = between(1 - width, width - 1), between(1 - height, height - 1)
        positions = [
            [start(dx, width), start(dy, height)] for _ in range(between(1, min(20, width * height // 2)))
        ]
        expected = [[(x + dx) % width, (y + dy) % height] for x, y in positions]
        student.move_all_objects(positions, dx, dy, width, height)
        assert positions == expected


def test_positions_in_bounds():
    for _ in range(CASES):
        width, height = size()
        number = between(1, min(20, width * height // 2))
        positions = student.generate_random_positions(number, width, height)
        assert sum(0 <= x < width and 0 <= y < height for x, y in positions) == number


def test_positions_random():
    random.seed(1)
    for calls, number, width, height in [(100, 3, 4, 3), (80, 3, 3, 3), (150, 20, 110, 20), (70, 20, 20, 50)]:
        positions = [
            each for _ in range(calls) for each in student.generate_random_positions(number, width, height)
        ]
        assert [len(set(axis)) for axis in zip(*positions)] == [width, height]


def test_animation(capsys, monkeypatch):
    counts = []
    for pauses in [40] + [13] * 11:
        remaining = iter(range(pauses - 1))
        monkeypatch.setattr(Utility, "pause", lambda _, remaining=remaining: next(remaining))
        with pytest.raises(StopIteration):
            student.main()
        frames = re.split(r"\n\n+", capsys.readouterr().out.strip())
        assert all(re.fullmatch(r"([~><('*J]{32}\n?){8}", frame) for frame in frames)
        counts.append([starts_of(frames, *kind) for kind in [("'", 1, 0), ("*", -1, 1), ("J", 0, -1)]])
    assert [max(kind) for kind in zip(*counts)] == [4, 6, 1]


def starts_of(frames, look, dx, dy):
    places = [
        (step, each.start()) for step, frame in enumerate(frames) for each in re.finditer(f"[{look}]", frame)
    ]
    return len({((index % 33 - dx * step) % 32, (index // 33 - dy * step) % 8) for step, index in places})
