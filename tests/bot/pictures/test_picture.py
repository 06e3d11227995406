from PIL import Image

from bot.pictures.picture import Picture


def test_an_illustration_is_drawn_once_and_a_scene_every_time():
    drawn = []

    def paint(*scene):
        drawn.append(scene)
        return Image.new("RGB", (4, 4))

    for _ in range(2):
        Picture.of(paint).png()
        Picture.of(paint, "scene").png()
    assert drawn == [(), ("scene",), ("scene",)]
