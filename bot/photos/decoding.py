"""A file's bytes in, an upright picture of a handy size out."""

import math
import re
import struct
from io import BytesIO

from PIL import ExifTags, Image, ImageOps

from engine.errors import N_, TrickError

MOST_BYTES = 40_000_000
MOST_PIXELS = 65_000_000
# A JPEG can be decoded at a fraction of its size. The others cannot, and take up to 16 bytes a pixel.
MOST_PIXELS_UNLESS_JPEG = 25_000_000
_LONGEST_SIDE = 65_535  # a long, thin picture takes far more memory than its pixels do
_WORKING_PIXELS = 2_000_000
_MOST_ENLARGEMENT = 2

_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "WEBP": rb"RIFF....WEBP",
    "AVIF": rb"....ftyp.{0,40}avi[fs]",
}

_UNKNOWN_FORMAT = N_("That file is not a JPEG, PNG, WebP or AVIF picture. Send the photo as one of those.")
_CUT_OFF = N_("That picture is cut off or damaged. Send it again.")
_TOO_MANY_BYTES = N_("That file is over {megabytes} MB. Send a smaller copy of the photo.")
_TOO_MANY_PIXELS = N_("That picture is over {megapixels} megapixels. Send a smaller copy of it.")
_TOO_LONG = N_("That picture is too long to read. Crop it to the cards, and send it again.")


class PhotoError(TrickError):
    """The file cannot be read as a picture."""


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise PhotoError(_TOO_MANY_BYTES, megabytes=MOST_BYTES // 10**6)


def decode(data: bytes) -> Image.Image:
    """RGB, with none of the file's metadata."""
    check_size(len(data))
    formats = [name for name, signature in _SIGNATURES.items() if re.match(signature, data, re.DOTALL)]
    if not formats:
        raise PhotoError(_UNKNOWN_FORMAT)
    most_pixels = MOST_PIXELS if formats == ["JPEG"] else MOST_PIXELS_UNLESS_JPEG
    try:
        with Image.open(BytesIO(data), formats=formats) as picture:
            if picture.width * picture.height > most_pixels:
                raise Image.DecompressionBombError
            if max(picture.size) <= _LONGEST_SIDE:
                return _upright(_resized(picture), _orientation(picture))
    except Image.DecompressionBombError:
        raise PhotoError(_TOO_MANY_PIXELS, megapixels=most_pixels // 10**6) from None
    except (OSError, SyntaxError, ValueError, RuntimeError, EOFError) as error:  # each format has its own
        raise PhotoError(_CUT_OFF) from error
    raise PhotoError(_TOO_LONG)


def _resized(picture: Image.Image) -> Image.Image:
    scale = min(math.sqrt(_WORKING_PIXELS / (picture.width * picture.height)), _MOST_ENLARGEMENT)
    size = (math.ceil(picture.width * scale), math.ceil(picture.height * scale))
    picture.draft("RGB", size)
    if picture.mode == "I;16":  # converting would clip it to white
        picture = picture.point(lambda level: level / 256)
    if picture.mode != "RGB":
        picture = picture.convert("RGB")
    return picture.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)


def _orientation(picture: Image.Image) -> int:
    try:
        return int(picture.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, TypeError, struct.error):  # viewers ignore a damaged tag too
        return 1


def _upright(picture: Image.Image, orientation: int) -> Image.Image:
    picture.info.clear()
    picture.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(picture, in_place=True)
    return picture
