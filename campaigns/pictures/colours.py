"""Brings a picture's colours to sRGB, which is how a browser reads one that names no others."""

import struct
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms

_SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
# Display P3's red, green and blue as XYZ under D50, the light of every ICC profile.
_P3_PRIMARIES = {
    b"rXYZ": (0.51512, 0.24119, -0.00105),
    b"gXYZ": (0.29198, 0.69224, 0.04188),
    b"bXYZ": (0.15710, 0.06657, 0.78407),
}
_HEADER = 128  # bytes before a profile's table of tags


def convert_to_srgb(image: Image.Image, profile: bytes) -> None:
    """As in a browser, a profile that is damaged, or is not one of RGB, changes nothing."""
    with suppress(ImageCms.PyCMSError):
        source = ImageCms.getOpenProfile(BytesIO(profile))
        ImageCms.profileToProfile(image, source, _SRGB, inPlace=True)


def display_p3_profile() -> bytes:
    """Pillow cannot make this profile, but it is that of sRGB with other primaries."""
    profile = bytearray(_SRGB.tobytes())
    for tag, primary in _P3_PRIMARIES.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(tag, _HEADER) + len(tag))
        struct.pack_into(">3i", profile, start + 8, *(round(part * 2**16) for part in primary))
    return bytes(profile)
