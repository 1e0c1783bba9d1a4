import struct
import zlib

import numpy as np
import PIL.Image
import pytest
from pixels import near

from footlight import Image, LoadError, Shader, SpriteFrames, load


def saved(path, picture, **options):
    picture.save(path, **options)
    return load(path).get_image().pixels


def test_png_kinds(tmp_path):
    palette = PIL.Image.fromarray(np.uint8([[0, 1]])).convert("P")
    palette.putpalette([9, 9, 9, 200, 100, 50])
    assert saved(tmp_path / "p.png", palette, transparency=0).tolist() == [[[9, 9, 9, 0], [200, 100, 50, 255]]]
    assert saved(tmp_path / "la.png", PIL.Image.new("LA", (1, 1), (70, 90))).tolist() == [[[70, 70, 70, 90]]]
    assert saved(tmp_path / "1.png", PIL.Image.new("1", (1, 1), 1)).tolist() == [[[255] * 4]]
    deep = PIL.Image.fromarray(np.uint16([[32768, 7]]))
    assert saved(tmp_path / "16.png", deep, transparency=7).tolist() == [[[128, 128, 128, 255], [0, 0, 0, 0]]]


def test_jpeg_kinds(tmp_path):
    assert near(saved(tmp_path / "c.jpg", PIL.Image.new("CMYK", (8, 8), (255, 0, 0, 0))), (0, 255, 255, 255), 3)
    wide, exif = np.zeros((4, 8), np.uint8), PIL.Image.Exif()
    wide[:, :4], exif[0x0112] = 255, 6
    upright = saved(tmp_path / "r.JPEG", PIL.Image.fromarray(wide), exif=exif, quality=100)
    assert upright.shape[:2] == (8, 4)
    assert near(upright[0], (255,) * 4, 3) and near(upright[7], (0, 0, 0), 3)


@pytest.mark.parametrize("suffix", [".png", ".webp"])
def test_a_saved_image_loads_back_equal(tmp_path, suffix):
    image = Image(np.random.default_rng(1).integers(1, 256, (5, 7, 4)))
    image.save(tmp_path / f"neu ü/shot{suffix}")
    assert np.array_equal(load(tmp_path / f"neu ü/shot{suffix}").get_image().pixels, image.pixels)


def test_a_gif_keeps_its_frames_and_timing(tmp_path):
    first, second = (PIL.Image.new("RGB", (4, 4), color) for color in ("red", "blue"))
    first.save(tmp_path / "a.gif", save_all=True, append_images=[second], duration=[50, 200])
    frames = SpriteFrames.from_file(tmp_path / "a.gif")
    assert [frames.get_frame_duration("default", index) for index in (0, 1)] == [0.05, 0.2]
    assert frames.get_frame_texture("default", 1).get_image().get_pixel(0, 0) == (0, 0, 1, 1)
    assert load(tmp_path / "a.gif").get_image().get_pixel(0, 0) == (1, 0, 0, 1)


@pytest.mark.parametrize(
    ("attributes", "size", "pixels"),
    [('width="1in" height="6"', (96, 6), (96, 6)), ('viewBox="0 0 8 6" data-density="2"', (8, 6), (16, 12))],
)
def test_svg(tmp_path, attributes, size, pixels):
    text = f'<?xml version="1.0" encoding="UTF-8"?>\r\n<svg xmlns="http://www.w3.org/2000/svg" {attributes}>'
    (tmp_path / "a.svg").write_text(text + '<rect width="4" height="6" fill="red"/></svg>', encoding="utf-8-sig")
    texture = load(tmp_path / "a.svg")
    assert (texture.get_size(), texture.get_image().get_size()) == (size, pixels)
    assert texture.get_image().get_pixel(1, 1) == (1, 0, 0, 1)


def png_claiming(side):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)) + chunk(b"IDAT", b"")
    )


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("huge.png", png_claiming(60_000), "over the limit of 16,384"),
        ("large.png", png_claiming(12_000), "over the limit"),
        ("cut.png", png_claiming(8), "damaged"),
        ("empty.png", b"", "not a PNG"),
        ("huge.svg", b'<svg width="60000" height="60000"/>', "over the limit"),
        ("open.svg", b"<svg>\n<g>\n</svg>", r":3: this is not well-formed"),
        ("latin.svg", "<svg>\né</svg>".encode("latin-1"), r":2: this is not UTF-8"),
        ("notes.txt", b"", "cannot load this kind"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(LoadError, match=rf"{name}.*{message}"):
        load(tmp_path / name)


def test_paths(tmp_path, monkeypatch):
    (tmp_path / "游戏" / "Art").mkdir(parents=True)
    (tmp_path / "游戏" / "footlight.toml").touch()
    Image.create_empty(2, 2).save(tmp_path / "游戏/Art/Ghost.png")
    monkeypatch.chdir("/")
    script = {"__file__": str(tmp_path / "游戏/Art/script.py"), "load": load}
    assert eval('load("Ghost.png") is load("res://Art/Ghost.png")', script)
    for path, message in [
        ("ghost.png", 'spelt "Ghost.png"'),
        ("res://art/Ghost.png", 'spelt "Art"'),
        ("Gost.png", "Did you mean"),
    ]:
        with pytest.raises(LoadError, match=message):
            eval(f"load({path!r})", script)
    with pytest.raises(LoadError, match="expected Shader"):
        load(tmp_path / "游戏/Art/Ghost.png", Shader)
