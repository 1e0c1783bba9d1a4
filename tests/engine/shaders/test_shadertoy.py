"""Shadertoy's shaders, unchanged."""

import datetime

import pytest
from shading import SIDE, material, pixel, square, texture, write

from footlight import CanvasGroup, MouseButton

COUNT = "void mainImage(out vec4 O, vec2 U) { O = iFrame == 0 ? vec4(0, 0, 0, -7) : texelFetch(iChannel0, ivec2(U), 0);"
COUNT += " O.r += 10.0 / 255.0; O.g = U.y < 8.0 && O.a == -7.0 ? O.g + 0.2 : 0.0; }"


def toy(expression, head="", **parameters):
    body = f"void mainImage(out vec4 fragColor, in vec2 fragCoord) {{ fragColor = vec4({expression}, 0.0); }}"
    return material(f"{head}\n{body}", **parameters)


@pytest.fixture(params=["sprite", "cover"])
def show(request, game):
    def show(paint):
        if request.param == "sprite":
            return square(game, paint)
        square(game).reparent(group := game.add(CanvasGroup(material=paint)))
        return group

    return show


def test_the_origin_is_at_the_bottom_left_and_alpha_is_ignored(game, show):
    show(toy("(fragCoord + gl_FragCoord.xy) / 255.0, dFdy(fragCoord.y) * iResolution.y / 255.0"))
    assert (pixel(game, 0, SIDE - 1), pixel(game, 10, 0)) == ((1, 1, SIDE), (21, 63, SIDE))


def test_time_frames_and_date(game, show):
    show(
        toy(
            "iTime, iTimeDelta * 30.0, float(iFrame) / 255.0 + float(abs(iDate.x - YEAR) > 1.0)",
            f"#define YEAR {datetime.date.today().year}.",
        )
    )
    game.tree.draw()
    game.step(12, draw=True)
    assert pixel(game) == pytest.approx((51, 127.5, 12), abs=0.5)


def test_the_mouse_follows_only_while_its_button_is_down(game, show):
    show(toy("iMouse.xy / 255.0, 0.5 + sign(iMouse.z) * 0.3 + sign(iMouse.w) * 0.1"))
    game.move_mouse((4, 2))
    game.press(MouseButton.LEFT)
    game.step()
    assert pixel(game) == pytest.approx((4, 30, 230), abs=1)
    game.move_mouse((9, 2))
    game.step()
    assert pixel(game) == pytest.approx((9, 30, 179), abs=1)
    game.release(MouseButton.LEFT)
    game.move_mouse((20, 20))
    game.step()
    assert pixel(game) == pytest.approx((9, 30, 26), abs=1)


def test_a_channel_is_upright_and_knows_its_size(game, show):
    picture = texture([[(1, 0, 0)] * 3] * 4 + [[(0, 1, 0)] * 3] * 4)
    show(toy("texture(iChannel2, fragCoord / iResolution.xy).rg, iChannelResolution[2].y / 255.0", iChannel2=picture))
    assert (pixel(game, 8, 8), pixel(game, 8, 24)) == ((255, 0, 8), (0, 255, 8))


def test_channel_0_is_the_nodes_texture_unless_it_is_set(game):
    square(game, toy("texture(iChannel0, fragCoord / iResolution.xy).rrr")).texture = texture([[1] * 8] + [[0] * 8] * 7)
    assert (pixel(game, 4, 0), pixel(game, 4, 7)) == ((255, 255, 255), (0, 0, 0))


def test_the_previous_frame_keeps_floats_and_moves_on_only_with_time(game, show):
    show(material(COUNT, iChannel0="previous"))
    assert pixel(game, 4, 28) == pixel(game, 4, 28) == (10, 51, 0)
    game.step(2, draw=True)
    assert (pixel(game, 4, 28), pixel(game, 4, 4)) == ((30, 153, 0), (30, 0, 0))


def test_a_channel_can_be_a_buffer_with_a_file_of_its_own(game, show, tmp_path):
    write(tmp_path / "buffer.glsl", f'// @channel0 "buffer.glsl"\n{COUNT}')
    image = '// @channel1 "buffer.glsl"\nvoid mainImage(out vec4 O, vec2 U) { O = texture(iChannel1, U / 32.0).grba; }'
    show(material(write(tmp_path / "image.glsl", image)))
    game.step(3, draw=True)
    assert pixel(game, 4, 28) == (153, 30, 0)


def test_its_names_and_habits_do_not_clash_with_the_engines(game, show):
    head = """precision highp float;
        uniform float iTime;
        #define TIME iTime
        #define rgb xyz
        #define a 0.2
        const float PI = 0.4, E = 0.0;
        struct Ray { vec3 origin; float reach; };
        float total;
        vec2 UV(vec2 COLOR, float sample) { return COLOR; }
        float noise2(vec2 p) { for (float i, d = .1; i++ < 3.; ) total += d; vec2 z; return total + z.x; }"""
    show(toy("UV(vec2(PI, a), TIME), noise2(fragCoord) * 2.0", head))
    assert pixel(game) == (102, 51, 153)
