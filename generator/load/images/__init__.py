"""A designer's pictures, as marks."""

from generator.load.images.raster import Raster
from generator.load.images.reader import ImageFile, find_image, read_image
from generator.load.images.vector import Vector

__all__ = ["ImageFile", "Raster", "Vector", "find_image", "read_image"]
