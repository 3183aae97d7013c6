"""A HEIC photo, read piece by piece. Pillow's plugin would hold a second copy at full size."""

import re
import struct

from PIL import Image
from pillow_heif import open_heif

from campaigns.pictures.colours import display_p3_profile

_DISPLAY_P3 = 12  # its number among the colour primaries of ITU-T H.273
_LARGEST_TILE = 2**20  # pixels
_STORED_SIZE = re.compile(rb"\0\0\0\x14ispe\0\0\0\0(.{8})", re.DOTALL)


class Heic:
    """Nothing is decoded before the first `crop`, and the decoder turns the photo upright."""

    def __init__(self, content: bytes) -> None:
        _require_whole(content)
        self._file = open_heif(content, remove_stride=False)
        self.size: tuple[int, int] = self._file.size
        self.has_alpha: bool = self._file.has_alpha
        # A file may show a small part of a huge picture, which is decoded whole all the same.
        stored = (struct.unpack(">II", found[1]) for found in _STORED_SIZE.finditer(content))
        self.pixels: int = max(width * height for width, height in (self.size, *stored))

    @property
    def is_ordinary(self) -> bool:
        """Phones save small tiles of 8 bits and halved colour. Others take far more memory."""
        info = self._file.info
        tiling = info.get("tiling")
        if not tiling or tiling["tile_width"] * tiling["tile_height"] > _LARGEST_TILE:
            return False
        return (info["bit_depth"], info.get("chroma")) == (8, 420) and not self.has_alpha

    @property
    def profile(self) -> bytes | None:
        info = self._file.info
        if info.get("nclx_profile", {}).get("color_primaries") == _DISPLAY_P3:
            return display_p3_profile()
        profile: bytes | None = info.get("icc_profile")
        return profile

    def crop(self, box: tuple[int, int, int, int]) -> Image.Image:
        left, top, right, bottom = box
        mode, stride = self._file.mode, self._file.stride
        rest = memoryview(self._file.data)[top * stride + left * Image.getmodebands(mode) :]
        return Image.frombytes(mode, (right - left, bottom - top), rest, "raw", mode, stride)

    def close(self) -> None:
        del self._file


def _require_whole(content: bytes) -> None:
    """The decoder would leave the tiles that a file has lost blank, and say nothing."""
    start = 0
    while start + 16 <= len(content):
        length, kind, long_length = struct.unpack_from(">I4sQ", content, start)
        length = long_length if length == 1 else length
        start += length
        if kind == b"mdat" and start > len(content):
            raise EOFError("The file ends within its pixels.")
        if length < 8:  # the last box need not give its length
            return
