"""What somebody would write in place of Proofroom: hash, decode and compare each picture."""

import hashlib
import io
import json
from pathlib import Path

import imagehash  # type: ignore[import, unused-ignore]
from PIL import Image  # type: ignore[import, unused-ignore]

MAX_DISTANCE = 8


def main() -> None:
    reference = imagehash.phash(Image.open("reference.png"))
    for line in Path("cases.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        content = Path("images", case["id"] + ".png").read_bytes()
        picture = Image.open(io.BytesIO(content))
        wanted = (case["expected"]["width"], case["expected"]["height"])
        result = {
            "sha256": hashlib.sha256(content).hexdigest(),
            "fits": picture.format == "PNG",
            "sized": picture.size == wanted,
            "alike": bool(imagehash.phash(picture) - reference <= MAX_DISTANCE),
        }
        print(json.dumps(result))


if __name__ == "__main__":
    main()
