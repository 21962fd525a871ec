"""The fields for the rules of play and for the words, which events and friendly games share."""

from typing import Literal

from fastapi import UploadFile
from pydantic import BaseModel

from tilehall.errors import Refusal
from tilehall.event.settings.words import WordsChoice
from tilehall.rules.leftovers import GoingOut
from tilehall.rules.options import FailedChallenge, Rules
from tilehall.rules.tiles import ENGLISH, TileSet, tile_set_named
from tilehall.web.shared.uploads import uploaded_list, uploaded_set
from tilehall.words.dictionary import Source


class WordsForm(BaseModel):
    source: Source | None = None
    book: str | None = None
    word_list: UploadFile | None = None
    exceptions: bool = False  # whether the form has these two, since empty ones are not sent
    allow: str = ""
    refuse: str = ""
    tile_set: str = ""  # a shipped set's name, or "own"
    tile_file: UploadFile | None = None

    def choice(self, tiles: TileSet = ENGLISH) -> WordsChoice:
        """Read the form. `tiles` is the set in use, which stays unless the form names another."""
        if self.tile_set == "own" and self.tile_file and self.tile_file.filename:
            tiles = uploaded_set(self.tile_file, "tile_file")
        elif self.tile_set == "own" and tiles.shipped:
            raise Refusal("Choose the file that holds your tile set.", "tile_file")
        elif self.tile_set not in ("", "own"):
            tiles = tile_set_named(self.tile_set)
        own = None
        if self.source == "own" and self.word_list and self.word_list.filename:
            own = uploaded_list(self.word_list, tiles, "word_list")
        allow, refuse = (self.allow, self.refuse) if self.exceptions else (None, None)
        return WordsChoice(self.source, self.book, own, allow, refuse, tiles)


class RulesForm(BaseModel):
    preset: Literal["home", "library", "club", "school", "international"] = "home"
    options: bool = False  # whether the form has the fields below
    clock: int | None = None  # in minutes, as is the limit
    time_limit: int | None = None
    window: int | None = None
    failed_challenge: FailedChallenge = "lose turn"
    challenge_points: int = 5
    bag_to_exchange: int = 0
    going_out: GoingOut = "transfer"
    name_words: bool = False
    refuse_false_words: bool = False
    end_by_agreement: bool = False
    tie_break: bool = False

    def rules(self) -> Rules:
        if not self.options:
            return Rules.preset(self.preset)
        changes = self.model_dump(include=RulesForm.model_fields.keys() - {"preset", "options"})
        for option in ("clock", "time_limit"):
            if changes[option] is not None and not 0 <= changes[option] <= 24 * 60:
                raise Refusal("Give up to 1,440 minutes, or leave this empty.", option)
            changes[option] = changes[option] * 60 if changes[option] else None
        return Rules.preset(self.preset, **changes | {"window": self.window or None})

    @classmethod
    def showing(cls, rules: Rules) -> dict[str, object]:
        shown = {name: getattr(rules, name, None) for name in cls.model_fields}
        seconds = {"clock": rules.clock, "time_limit": rules.time_limit}
        minutes = {name: each and each // 60 for name, each in seconds.items()}
        return shown | minutes | {"preset": rules.name, "options": True}
