"""Reading `.tscn` and `.tres` files, with all that they name."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .._core.errors import LoadError, blame
from .._resources import loader
from .._resources.files import project_root, read_text
from .._resources.resource import Resource
from .._resources.shader import Shader
from .._resources.text.font_file import FontFile
from .._resources.texture import ImageTexture
from .._tree.viewport import ViewportTexture
from .building import ClassOf
from .classes import Script, attach, find_type
from .imports import check_import
from .locations import Locator
from .packed import PackedScene
from .plan import Plan, Planner, check_fields, unknown_type
from .problems import LOG, Place, Reporter
from .syntax import Entry, Inline, NodePath, Reference, Section, parse
from .values import Missing, assign, leaves, present, replace

MAX_FILE_BYTES = 64 << 20
MAX_FILE_DEPTH = 48  # of scenes that instance scenes, and resources that name resources
MAX_RESOURCE_DEPTH = 48  # of resources that hold resources
MAX_PLANNED = 1_000_000  # the nodes and connections of all the scenes that one file leads to
FORMATS = (3, 4)

_RESOURCE_FIELDS = {"type": str, "path": str, "uid": str, "class": str, "id": (str, int)}
_COMPOUND = (list, dict, Reference, Inline)


@loader.reads(".tscn", ".tres")
def read_text_resource(path: Path) -> Resource:
    """A scene or a resource. The other scenes and resources that it names become shared only if all of them load."""
    reading = Reading(LOG)
    collecting = gc.isenabled()
    gc.disable()  # All that is made here stays in use, so collecting would only cost time.
    try:
        resource = reading.load(path)
    finally:
        if collecting:
            gc.enable()
    for file, each in reading.files.items():
        loader.loaded.setdefault(file, each)
    return resource


class Reading:
    """One load of a file and of the files that it leads to."""

    def __init__(self, reporter: Reporter, class_of: ClassOf = Script.get_class) -> None:
        self.reporter, self.class_of = reporter, class_of
        self.locator = Locator()
        self.files: dict[Path, Resource] = {}
        self.unread: list[PackedScene] = []  # Named scenes wait their turn, so two may name each other.
        self.chain: list[Path] = []
        self.planned = 0
        self.depths: dict[int, int] = {}  # by the id of each resource

    def load(self, path: Path) -> Resource:
        """The resource in a file, complete."""
        resource: Resource = self.open(path, Place(path))
        while self.unread:
            self.plan_of(scene := self.unread.pop(), Place(Path(scene.resource_path)))
        return resource

    def shared(self, path: Path) -> Resource | None:
        """The resource of a file that is already in use."""
        return loader.loaded.get(path)

    def failed(self, error: LoadError, name: str, place: Place) -> None:
        """Hook: the file `name`, which is named at `place`, is there but cannot be read."""
        blame(error, f"the file that {place.path}:{place.line} names")
        raise error

    def made(self, resource: Resource) -> None:
        """Hook: a resource inside a text file is complete."""

    def open(self, path: Path, place: Place) -> Any:
        """The resource in a file. A scene is not read yet."""
        if path.suffix.lower() not in (".tscn", ".tres"):
            return loader.load_file(path)
        resource = self.files.get(path) or self.shared(path)
        if resource is None:
            if path.suffix.lower() == ".tscn":
                self.unread.append(resource := PackedScene())
            else:
                with self.inside(path, place):
                    resource = File(self, path).read_resource()
            self.files[path], resource.resource_path = resource, str(path)
        return resource

    def plan_of(self, scene: PackedScene, place: Place) -> Plan:
        """A scene's plan, reading its file first if need be."""
        if scene._fl_plan is None:
            path = Path(scene.resource_path)
            with self.inside(path, place):
                scene._fl_sections = File(self, path).read_scene()
                scene._fl_plan = Planner(path, self.reporter, self.plan_of).run(scene._fl_sections)
            self.planned += len(scene._fl_plan.nodes) + len(scene._fl_plan.links) + len(scene._fl_plan.moves) // 2
            if self.planned > MAX_PLANNED:
                raise place.error(f"this and the scenes read with it have over the limit of {MAX_PLANNED:,} nodes")
        return scene._fl_plan

    def nest(self, resource: Resource, entries: list[Entry], place: Place) -> None:
        """Refuses a resource that holds too long a chain of others, which the engine would follow by recursion."""
        held = (leaf for entry in entries for leaf in leaves(entry.value) if isinstance(leaf, Resource))
        depth = self.depths[id(resource)] = 1 + max((self.depths.get(id(each), 0) for each in held), default=0)
        if depth > MAX_RESOURCE_DEPTH:
            raise place.error(f"resources are nested over the limit of {MAX_RESOURCE_DEPTH} deep")

    @contextmanager
    def inside(self, path: Path, place: Place) -> Iterator[None]:
        if path in self.chain:
            circle = " -> ".join(each.name for each in [*self.chain[self.chain.index(path) :], path])
            raise place.error(f"a file cannot contain itself: {circle}")
        if len(self.chain) >= MAX_FILE_DEPTH:
            raise place.error(f"files are nested over the limit of {MAX_FILE_DEPTH} deep, from {self.chain[0].name}")
        self.chain.append(path)
        try:
            yield
        finally:
            self.chain.pop()


class File:
    """One text file, and the resources that its ids stand for."""

    def __init__(self, reading: Reading, path: Path) -> None:
        self.reading, self.reporter, self.path = reading, reading.reporter, path
        self.known: dict[Reference, Any] = {}

    def read_scene(self) -> list[Section]:
        """The sections that describe nodes, with real resources as their values."""
        return self.read("gd_scene", ("node", "connection", "editable"))[1]

    def read_resource(self) -> Resource:
        """The resource that the file describes."""
        header, sections = self.read("gd_resource", ("resource",))
        check_fields(header, self.path, _RESOURCE_FIELDS, ("type",))
        if len(sections) > 1:
            raise Place(self.path, sections[1].line).error("a file has only one [resource]")
        entries = sections[0].entries if sections else []
        made = self.make(header.fields["type"], entries, Place(self.path, header.line))
        if not isinstance(made, Resource):
            made = UnknownResource()
        return made

    def read(self, kind: str, tags: tuple[str, ...]) -> tuple[Section, list[Section]]:
        sections = parse(read_text(self.path, limit=MAX_FILE_BYTES), self.path)
        header, kept = next(sections, Section("", line=1)), []
        self.check_header(header, kind)
        for section in sections:
            place = Place(self.path, section.line)
            for at, (key, value, line) in enumerate(section.entries):
                if type(value) in _COMPOUND:
                    section.entries[at] = Entry(key, self.resolve(value, Place(self.path, line)), line)
            if section.tag in tags:
                for name in section.fields.keys() & {"instance", "binds"}:
                    section.fields[name] = self.resolve(section.fields[name], place)
                kept.append(section)
            elif section.tag in ("ext_resource", "sub_resource"):
                self.declare(section, place)
            else:
                self.reporter.warn(place, f"[{section.tag}] means nothing in this kind of file, and is ignored.")
                continue
            if section.tag in ("ext_resource", "connection", "editable"):
                self.refuse_entries(section)
        return header, kept

    def check_header(self, header: Section, kind: str) -> None:
        place, version = Place(self.path, header.line), header.fields.get("format", FORMATS[0])
        if header.tag != kind:
            raise place.error(f"a {self.path.suffix} file must start with [{kind} format=3]")
        if version in (1, 2):
            raise place.error("this file is from Godot 3 or earlier. Open and save it in Godot 4 first.")
        if version not in FORMATS:
            raise place.error(f"format={version!r} is not known. Footlight reads formats 3 and 4.")
        self.refuse_entries(header)

    def refuse_entries(self, section: Section) -> None:
        for key, _, line in section.entries:
            self.reporter.warn(Place(self.path, line), f'"{key}" is ignored: [{section.tag}] takes no properties.')

    def declare(self, section: Section, place: Place) -> None:
        external = section.tag == "ext_resource"
        check_fields(section, self.path, _RESOURCE_FIELDS, ("id",) if external else ("id", "type"))
        reference = Reference("ExtResource" if external else "SubResource", str(section.fields["id"]))
        if reference in self.known:
            raise place.error(f'the id "{reference.id}" is used twice')
        fields = section.fields
        self.known[reference] = (
            self.fetch(fields, place) if external else self.make(fields["type"], section.entries, place)
        )

    def resolve(self, value: Any, place: Place) -> Any:
        def look_up(each: Any) -> Any:
            if type(each) is Inline:
                return self.make(
                    each.type, [Entry(str(key), held, place.line) for key, held in each.values.items()], place
                )
            if type(each) is not Reference:
                return each
            if each.kind == "Resource":
                return self.fetch({"path": each.id}, place)
            if each not in self.known:
                raise place.error(f'{each.kind}("{each.id}") is not declared above this line')
            return self.known[each]

        return replace(value, look_up)

    def fetch(self, fields: dict[str, Any], place: Place) -> Any:
        """What an `[ext_resource]` names."""
        name, uid, folder = fields.get("path", ""), fields.get("uid", ""), self.path.parent
        if not name and not uid:
            raise place.error('[ext_resource] needs path="..."')
        try:
            path = self.reading.locator.find(name, folder, uid)
        except LoadError as error:
            self.reporter.absent(name or uid, error, place)
            return Missing("ext_resource", fields)
        if path.suffix == ".py":
            return Script(path, fields.get("class", ""), project_root(folder))
        if path.suffix.lower() not in loader.readers():
            self.reporter.warn(place, f"{name}: this kind of file cannot be loaded, so a placeholder stands in.")
            return Missing("ext_resource", fields)
        try:
            resource = self.reading.open(path, place)
            if isinstance(resource, (ImageTexture, FontFile)):
                check_import(path, resource, self.reporter)
        except LoadError as error:
            self.reading.failed(error, name or uid, place)
            return Missing("ext_resource", fields)
        return Missing("ext_resource", fields) if isinstance(resource, UnknownResource) else resource

    def make(self, name: str, entries: list[Entry], place: Place) -> Resource | Missing:
        """A resource of the named type with these values."""
        cls, script = find_type(name), next((entry.value for entry in entries if entry.key == "script"), None)
        if name in ("GDScript", "CSharpScript"):
            self.reporter.note(place, "a built-in script cannot run, so what uses it has no script.")
            return Missing("sub_resource", {"type": name}, entries)
        if cls is None or not issubclass(cls, Resource):
            self.reporter.warn(place, unknown_type(name, Resource))
            return Missing("sub_resource", {"type": name}, entries)
        if isinstance(script, Script):
            cls = attach(self.reading.class_of(script, Resource), cls, place)
        elif script is not None and type(script) is not Missing:
            raise place.error("script must name a Python file")
        try:
            resource: Resource = cls()
        except TypeError:
            self.reporter.warn(place, f"a {cls.__name__} cannot lie inside this file, so a placeholder stands in.")
            return Missing("sub_resource", {"type": name}, entries)
        self.reading.nest(resource, entries, place)
        self.fill(resource, entries)
        self.reading.made(resource)
        return resource

    def fill(self, resource: Resource, entries: list[Entry]) -> None:
        lenient = False
        for key, value, line in entries:
            if key == "script":
                lenient = type(value) is Missing or hasattr(resource, "_fl_unread")
            elif type(value) is not Missing:
                if key == "code" and isinstance(resource, Shader):
                    resource._fl_origin = self.path, line or 1
                if isinstance(value, ViewportTexture):  # Each instance has a viewport of its own.
                    resource.resource_local_to_scene = True
                value = str(value) if type(value) is NodePath else replace(value, present)
                assign(resource, key, value, Place(self.path, line), self.reporter, lenient=lenient)


class UnknownResource(Resource):
    """What `load` gives for a `.tres` of a type that the engine lacks."""
