import struct
import zlib

import pytest
from PIL import ExifTags, Image

from bot.photos import MOST_BYTES, MOST_PIXELS, PhotoError, read_photo
from bot.photos.decoding import decode
from tests.bot.photos.tables import row, saved, table

FORMATS = ["JPEG", "PNG", "WEBP", "AVIF"]
PHOTO = table(*row("2H KS"), size=(480, 320))


def codes(data):
    return [[card.code for card in cards] for cards in read_photo(data).rows]


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize(
    ("orientation", "stored"),
    [(1, None), (2, "FLIP_LEFT_RIGHT"), (3, "ROTATE_180"), (6, "ROTATE_90"), (8, "ROTATE_270")],
)
def test_each_format_is_read_as_it_is_viewed(kind, orientation, stored):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    picture = PHOTO.transpose(Image.Transpose[stored]) if stored else PHOTO
    assert codes(saved(picture, kind, exif=exif, speed=10)) == [["2H", "KS"]]


@pytest.mark.parametrize(
    ("mode", "kind"), [("P", "PNG"), ("RGBA", "PNG"), ("RGBA", "WEBP"), ("CMYK", "JPEG")]
)
def test_other_colour_modes(mode, kind):
    assert codes(saved(PHOTO.convert(mode, dither=Image.Dither.NONE), kind)) == [["2H", "KS"]]


def test_sixteen_bit_grey_keeps_its_shade():
    assert decode(saved(Image.new("I;16", (9, 9), 0x8000), "PNG")).getpixel((4, 4)) == (128, 128, 128)


def test_a_phones_jpeg_with_a_second_picture_inside():
    assert codes(saved(PHOTO, "MPO", save_all=True, append_images=[PHOTO.reduce(4)])) == [["2H", "KS"]]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_damaged_metadata_does_not_spoil_a_photo(kind):
    assert codes(saved(PHOTO, kind, exif=b"Exif\0\0not what it should be")) == [["2H", "KS"]]


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"2H KS",
        b"%PDF-1.7",
        b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
        saved(PHOTO, "GIF"),
        saved(PHOTO, "TIFF"),
    ],
    ids=["empty", "text", "PDF", "HEIC", "GIF", "TIFF"],
)
def test_other_files_are_refused(data):
    with pytest.raises(PhotoError, match="not a JPEG, PNG, WebP or AVIF"):
        read_photo(data)


@pytest.mark.parametrize("kind", FORMATS)
def test_a_file_cut_off_anywhere_is_called_so(kind):
    data = saved(PHOTO, kind, speed=10)
    for length in (16, 40, 200, len(data) // 2, len(data) - 100):
        with pytest.raises(PhotoError, match="cut off"):
            read_photo(data[:length])


def test_too_many_bytes():
    with pytest.raises(PhotoError, match="over 40 MB"):
        read_photo(saved(PHOTO).ljust(MOST_BYTES + 1, b"\0"))


def jpeg_claiming(width, height):
    data = saved(PHOTO)
    start = data.index(b"\xff\xc0") + 5
    return data[:start] + struct.pack(">HH", height, width) + data[start + 4 :]


def png_claiming(width, height):
    data = saved(PHOTO, "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (jpeg_claiming(9000, 8000), 65),
        (jpeg_claiming(65000, 65000), 65),
        (png_claiming(6000, 5000), 25),
        (png_claiming(10**6, 10**6), 25),
    ],
    ids=["large JPEG", "JPEG bomb", "large PNG", "PNG bomb"],
)
def test_too_many_pixels_are_refused_from_the_header(data, limit):
    with pytest.raises(PhotoError, match=f"over {limit} megapixels"):
        read_photo(data)


@pytest.mark.parametrize("size", [(1, 24_000_000), (24_000_000, 1)])
def test_a_picture_too_long_to_decode_cheaply(size):
    with pytest.raises(PhotoError, match="too long"):
        read_photo(png_claiming(*size))


def test_the_largest_photos_of_phones_are_taken():
    assert MOST_PIXELS > 9248 * 6936
    picture = decode(saved(Image.new("L", (8160, 6144))))
    assert picture.width * picture.height < 2_100_000
