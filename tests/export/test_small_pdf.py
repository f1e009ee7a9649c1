import io
import random

from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

import cutsheet
from tests.support.readback import pdf_image


def test_a_pdf_for_sharing_is_small_looks_the_same_and_leaves_nothing_to_reprint(tmp_path):
    (faces := tmp_path / "faces").mkdir()
    painting = Image.frombytes("RGB", (40, 56), random.Random(1).randbytes(40 * 56 * 3))
    painting.resize((750, 1050)).save(faces / "painted.png", compress_level=1)
    Image.new("RGB", (750, 1050), "teal").save(faces / "flat.png")

    def pdf(**options):
        kit = cutsheet.build(faces, out=tmp_path / "out", format="pdf", **options)
        return kit.files[0].read_bytes()

    whole, small = pdf(), pdf(jpeg_quality=60)
    assert len(small) < len(whole) / 5
    difference = ImageChops.difference(pdf_image(whole, dpi=50), pdf_image(small, dpi=50))
    assert max(ImageStat.Stat(difference).mean) < 1
    reader = PdfReader(io.BytesIO(small), strict=True)
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    filters = [each["/Filter"] for each in objects if each.get("/Subtype") == "/Image"]
    assert sorted(filters) == ["/DCTDecode", "/FlateDecode"]  # As a JPEG, flat colour is larger.
    assert cutsheet.build(faces, out=tmp_path / "out", changed=True).pieces == 0
