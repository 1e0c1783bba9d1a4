"""Draws one tree."""

from functools import lru_cache

from .._core.rect import Rect2
from .._core.transform import Transform2D
from .._resources.canvas_texture import CanvasTexture
from .._resources.image import Image
from .._resources.texture import Texture2D
from .batches import Run
from .copies import COLUMNS, Copies
from .device import context
from .frame import Frame
from .interpolation import Interpolation
from .lighting import Lighting, Shading
from .lighting_maps import LightMaps
from .painter import CLAMP, LINEAR, REPLACE, Painter, needs_own_texture
from .programs import COVER, Program
from .store import Flag, Store
from .surfaces import Surface, Target
from .tables import Table
from .view import View

Scissor = tuple[int, int, int, int]


@lru_cache(64)
def _to_clip(to_pixels: Transform2D, size: tuple[int, int]) -> tuple[float, ...]:
    (ax, ay), (bx, by), (ox, oy) = to_pixels
    across, down = 2 / size[0], 2 / size[1]
    return ax * across, ay * down, 0.0, bx * across, by * down, 0.0, ox * across - 1, oy * down - 1, 1.0


class Renderer:
    """The GL side of one tree."""

    def __init__(self, store: Store, interpolation: Interpolation) -> None:
        self._store = store
        self._painter = Painter()
        self._frame = Frame(store, interpolation, self._painter.atlas)
        self._copy_tables: dict[str, Table] = {}
        self._light_maps: dict[Texture2D, LightMaps] = {}  # of the last frame's views, if they have been lit
        self._lighting: Lighting | None = None  # of the view that is being drawn
        self._planes: dict[int, tuple[object, float]] = {}  # this frame's projection and scale of each
        self.draw_calls = 0

    def draw(self, views: list[View], time: float) -> None:
        """Draws the views in order."""
        painter = self._painter
        painter.time, painter.draw_calls = time, 0
        painter.atlas.tidy()
        self._frame.refresh(views)
        self._planes.clear()
        light_maps, self._light_maps, self._lighting = self._light_maps, {}, None
        for view in views:
            maps = light_maps.get(view.texture)
            if self._store.lights or self._store.ambients:
                if maps is None or maps.size != view.size:
                    maps = LightMaps(painter, view.size)
                self._light_maps[view.texture] = maps
                self._lighting = Lighting(self._store, self._frame, painter, view, maps)
            elif maps is not None:  # They wait for the next flash.
                maps.begin_frame(None)
                self._light_maps[view.texture] = maps
            painter.parameters.enter(view, self._store)
            target = painter.targets.get(view.texture)
            if target is None or target.size != view.size:
                target = painter.targets[view.texture] = Target(view.size)
            if view.background is not None:
                target.clear(view.background)
            for canvas, to_pixels in view.canvases:
                self._draw_surface(canvas, view, target, to_pixels)
            for finish in view.finishers:
                finish(painter, target)
        self.draw_calls = painter.draw_calls
        painter.end_frame()

    def read(self, texture: Texture2D, *, opaque: bool) -> Image:
        """The last picture of a view."""
        target = self._painter.targets.get(texture)
        return target.read(opaque=opaque) if target else Image.create_empty(texture.get_width(), texture.get_height())

    def present(self, texture: Texture2D, window_size: tuple[int, int], area: Rect2, *, smooth: bool) -> None:
        """Copies a view's picture to `area` of the window, with black around it."""
        picture, screen = self._painter.targets.get(texture), context().screen
        if picture is None or min(window_size) <= 0:
            return
        screen.use()
        screen.viewport = screen.scissor = (0, 0, *window_size)
        if area.size != window_size:
            screen.clear(0.0, 0.0, 0.0, 1.0)
        screen.viewport = (int(area.position.x), window_size[1] - int(area.end.y), int(area.size.x), int(area.size.y))
        filter = LINEAR if smooth and area.size != picture.size else 1
        program = self._painter.begin(None, (*COVER, "FL_PLAIN_COPY"), None, REPLACE)
        self._painter.bind(program, "TEXTURE", picture, filter)
        program.set("fl_upside_down", True)
        self._painter.draw(program, 0, 1)

    def _draw_surface(self, surface: int, view: View, target: Target, to_pixels: Transform2D) -> None:
        frame = self._frame
        unculled, repeaters = frame.unculled.get(view.cull_mask), frame.arranged.repeater
        for run in frame.batches.runs.get(surface, ()):
            if unculled is not None and not unculled[run.slot]:
                continue
            placements, repeater = [to_pixels], int(repeaters[run.slot])
            if repeater and repeater != repeaters[surface]:
                shifts = self._store.nodes[repeater]._fl_repeat_shifts(frame.transform_of(repeater))
                placements = [to_pixels.translated_local(shift) for shift in shifts]
            draw = self._draw_group if self._store.flags[run.slot] & Flag.GROUP else self._draw_run
            for placement in placements:
                scissor = self._scissor(run.slot, target, placement)
                if not scissor or (scissor[2] and scissor[3]):
                    draw(run, view, target, placement, scissor)

    def _draw_group(
        self, run: Run, view: View, target: Target, to_pixels: Transform2D, scissor: Scissor | None
    ) -> None:
        painter, slot = self._painter, run.slot
        node, is_stencil = self._store.nodes[slot], self._store.flags[slot] & Flag.STENCIL
        if slot not in self._frame.batches.runs and not is_stencil:
            return
        with painter.spares.borrow(target.size) as picture:
            picture.clear((0.0, 0.0, 0.0, 0.0))
            self._draw_surface(slot, view, picture, to_pixels)
            if is_stencil:
                shows_itself = {"fl_shows_itself": float(node.clip_children == node.CLIP_CHILDREN_AND_DRAW)}
                clipping = Shading(["FL_CLIPS_CHILDREN"], [("fl_children", picture, 1, CLAMP)], shows_itself)
                self._draw_run(run, view, target, to_pixels, scissor, clipping)
                return
            material, tint = self._frame.material_of(slot), node.self_modulate
            program = painter.begin_cover(picture, target, material, tint=tint, filter=LINEAR if material else 1)
            program.set("fl_cover_item", slot)
            target.use(scissor)
            painter.draw(program, 0, 1)

    def _draw_run(
        self,
        run: Run,
        view: View,
        target: Target,
        to_pixels: Transform2D,
        scissor: Scissor | None,
        shading: Shading | None = None,
    ) -> None:
        painter, frame, slot = self._painter, self._frame, run.slot
        arranged, material = frame.arranged, frame.material_of(slot)
        plane = int(arranged.plane[slot])
        copies: Copies | None = self._store.nodes[slot]._fl_copies() if self._store.flags[slot] & Flag.COPIES else None
        if copies is not None and not len(copies):
            return
        picture: Surface | None = painter.atlas.pages.get(run.texture_key)
        own_texture, texture = picture is None, None
        filter, repeat = int(arranged.filter[slot]) or view.filter, int(arranged.repeat[slot]) or view.repeat
        if picture is None:
            texture = painter.atlas.textures[run.texture_key]
            picture = painter.surface_of(texture, straight=needs_own_texture(material))
            if isinstance(texture, CanvasTexture):
                filter, repeat = texture.texture_filter or filter, texture.texture_repeat or repeat
        if picture is target:
            return  # A viewport cannot show itself.
        tables = self._upload_copies(copies) if copies is not None else {}

        variant = ("quads.vert", *["FL_PLANE"] * bool(plane), *["FL_COPIES"] * (copies is not None))
        if self._lighting and (light := self._lighting.shading(slot, material, texture, filter, repeat)):
            shading = shading + light if shading else light
        lit = ("FL_LIT", *shading.defines) if shading else ()
        program = painter.begin(material, variant + lit, target, picture=picture)
        if shading:
            shading.apply(painter, program)
        for name, table in (frame.tables | tables).items():
            painter.bind_table(program, name, table.texture)
        painter.bind(program, "TEXTURE", picture, filter, repeat if own_texture else CLAMP)
        program.set("fl_own_texture", own_texture)
        program.set("fl_straight", picture.straight)
        program.set("fl_repeat", repeat)
        program.set("fl_item_count", frame.item_count)
        program.set("fl_snap", view.snap)
        program.set("fl_to_clip", _to_clip(to_pixels, target.size))
        if plane:
            if plane not in self._planes:
                placed = frame.transform_of(plane)
                scale = abs(placed.determinant()) ** 0.5
                self._planes[plane] = scale and self._store.nodes[plane]._fl_projection(placed), scale
            projection, scale = self._planes[plane]
            if not scale:
                return
            program.set("fl_plane", projection)
            program.set("fl_plane_scale", scale)
        target.use(scissor)
        if copies is None:
            painter.draw(program, run.first, run.count)
        else:
            self._describe_copies(program, run, copies)
            painter.draw(program, 0, len(copies))

    def _upload_copies(self, copies: Copies) -> dict[str, Table]:
        if not self._copy_tables:
            self._copy_tables = {f"fl_copy_{name}": Table(components) for name, components in COLUMNS.items()}
        for name in copies.columns:
            self._copy_tables[f"fl_copy_{name}"].write(copies.as_floats(name))
        return self._copy_tables

    def _describe_copies(self, program: Program, run: Run, copies: Copies) -> None:
        corners = self._store.nodes[run.slot]._fl_mesh.vertices[0, ::2, 2:].tolist()
        frame_size = [abs(last - first) for first, last in zip(*corners, strict=True)]
        program.set("fl_entry", run.first)
        program.set("fl_copy_columns", sum(1 << bit for bit, name in enumerate(COLUMNS) if name in copies.columns))
        program.set("fl_sheet", (*frame_size, float(copies.sheet_columns)))
        program.set("fl_copies_global", copies.on_canvas)

    def _scissor(self, slot: int, target: Target, to_pixels: Transform2D) -> Scissor | None:
        arranged = self._frame.arranged
        clip = int(arranged.clip[slot])
        if not clip:
            return None
        area = Rect2((0, 0), target.size)
        while clip:
            area = area.intersection(
                to_pixels * self._frame.transform_of(clip) * self._store.nodes[clip]._fl_clip_rect()
            )
            clip = int(arranged.clip[arranged.up[clip]])
        (left, top), (right, bottom) = area.position.round(), area.end.round()
        return int(left), int(top), int(right - left), int(bottom - top)
