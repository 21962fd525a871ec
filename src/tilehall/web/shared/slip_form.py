"""The fields of a result slip, which the desk and the phones share."""

from pydantic import BaseModel, Field

from tilehall.errors import Refusal
from tilehall.event.base_fact import MOST_AT_A_TABLE
from tilehall.event.results.slips import Slip


class SlipForm(BaseModel):
    ending: str = Field("counted", pattern="^(counted|nobody|(out|resigned)[0-3])$")
    score0: str = ""
    score1: str = ""
    score2: str = ""
    score3: str = ""
    rack0: str = ""
    rack1: str = ""
    rack2: str = ""
    rack3: str = ""
    over0: str = ""
    over1: str = ""
    over2: str = ""
    over3: str = ""
    bingos0: str = ""
    bingos1: str = ""
    bingos2: str = ""
    bingos3: str = ""
    best0: str = ""
    best1: str = ""
    best2: str = ""
    best3: str = ""

    def slip(self, sides: int) -> Slip:
        """Return the slip of a table that has this many players."""

        def boxes(name: str) -> tuple[str, ...]:
            return tuple(getattr(self, f"{name}{side}") for side in range(sides))

        def who(ending: str) -> int | None:
            return int(self.ending[-1]) if self.ending[:-1] == ending else None

        for side in range(sides, MOST_AT_A_TABLE):
            if getattr(self, f"score{side}") or self.ending.endswith(str(side)):
                raise Refusal(f"This table has only {sides} players: look at it again.")
        return Slip(
            boxes("score"),
            boxes("rack"),
            went_out=who("out"),
            nobody_out=self.ending == "nobody",
            resigned=who("resigned"),
            overtime=boxes("over"),
            bingos=boxes("bingos"),
            best=boxes("best"),
        )
