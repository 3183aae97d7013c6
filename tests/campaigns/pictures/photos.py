"""Pictures as a phone's camera saves them."""

import struct
from io import BytesIO

from PIL import ExifTags, Image
from pillow_heif import from_pillow

CAMERA = "Pocket camera"


def saved(image, kind, **options):
    written = BytesIO()
    image.save(written, kind, **options)
    return written.getvalue()


def heic(image, **options):
    written = BytesIO()
    file = from_pillow(image) if isinstance(image, Image.Image) else image
    file.save(written, **{"tile_size": 512, "enc_params": {"preset": "ultrafast"}, **options})
    return written.getvalue()


def camera_notes(turn=1):
    notes = Image.Exif()
    notes[ExifTags.Base.Orientation] = turn
    notes[ExifTags.Base.Model] = CAMERA
    notes[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (55.0, 45.0, 21.0)}
    return notes.tobytes()


def p3_profile():
    """An ICC profile of Display P3, made without the product's own."""

    def numbers(*values):
        return b"".join(struct.pack(">i", round(value * 2**16)) for value in values)

    def xyz(*values):
        return b"XYZ \0\0\0\0" + numbers(*values)

    white = (0.9642, 1, 0.8249)
    curve = b"para\0\0\0\0\0\3\0\0" + numbers(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
    tags = {
        b"wtpt": xyz(*white),
        b"rXYZ": xyz(0.5151, 0.2412, -0.0011),
        b"gXYZ": xyz(0.2920, 0.6922, 0.0419),
        b"bXYZ": xyz(0.1571, 0.0666, 0.7841),
        **dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), curve),
    }
    table, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, tag in tags.items():
        table += struct.pack(">4sII", name, start + len(body), len(tag))
        body += tag
    header = struct.pack(">I4xI12s12x4s28x", start + len(body), 4 << 24, b"mntrRGB XYZ ", b"acsp")
    return (header + numbers(*white)).ljust(128, b"\0") + table + body
