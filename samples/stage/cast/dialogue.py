"""The dialogue box, with the cast's faces and voices."""

from collections.abc import Iterable

from footlight import Color
from footlight.scenes import DialogueBox, DialogueLine

from .characters import Character
from .face import Face
from .voices import SYLLABLES, Voices

Speech = tuple[Character, str] | tuple[Character, str, str]


class CastDialogue(DialogueBox):
    """Shows the speaker's face, whose mouth moves while its words are typed. Each line counts as a voice played."""

    voices: Voices | None = None

    _script: tuple[Speech, ...] = ()

    def __init__(self, *, voices: Voices | None = None, **properties: object) -> None:
        super().__init__(**properties)
        self.voices = voices
        self.face = self.portrait_anchor.add_child(Face(radius=52, facing=0.5, y=12))
        self.line_started.connect(self._on_line)
        self.line_typed.connect(self._on_typed)

    def tell(self, script: Iterable[Speech]) -> None:
        """Plays lines of `(character, text)` or `(character, text, expression)`."""
        self._script = tuple(script)
        self.play(self._line(speech[0], speech[1]) for speech in self._script)

    def _line(self, member: Character, text: str) -> DialogueLine:
        voice = [self.voices.speaker(member).clips[name] for name in SYLLABLES] if self.voices else []
        return DialogueLine(text, speaker=member.name, voice=voice, color=Color(member.color))

    def _on_line(self, index: int) -> None:
        member, _, *mood = self._script[index]
        self.face.character, self.face.expression = member, mood[0] if mood else "idle"
        self.face.talking = True
        if self.voices:
            self.voices.voice_played.emit(member, "talk")

    def _on_typed(self, index: int) -> None:
        self.face.talking = False
