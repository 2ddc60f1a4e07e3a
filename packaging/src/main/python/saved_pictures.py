"""A system for Oloproof that makes nothing, and records each case's saved picture."""

from pathlib import Path

import oloproof  # type: ignore[import, unused-ignore]


def record(case: dict[str, str]) -> dict[str, str]:
    picture = Path("images", case["name"] + ".png").absolute()
    oloproof.current_case().media([oloproof.media_file(picture)])
    return {"name": case["name"]}
