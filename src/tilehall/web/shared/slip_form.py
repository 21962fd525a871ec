"""The fields of a result slip, which the desk and the phones share."""

from typing import Literal

from pydantic import BaseModel

from tilehall.event.results.slips import Slip


class SlipForm(BaseModel):
    score0: str = ""
    score1: str = ""
    ending: Literal["counted", "out0", "out1", "nobody", "resigned0", "resigned1"] = "counted"
    rack0: str = ""
    rack1: str = ""
    over0: str = ""
    over1: str = ""
    bingos0: str = ""
    bingos1: str = ""
    best0: str = ""
    best1: str = ""

    def slip(self) -> Slip:
        return Slip(
            (self.score0, self.score1),
            (self.rack0, self.rack1),
            went_out={"out0": 0, "out1": 1}.get(self.ending),
            nobody_out=self.ending == "nobody",
            resigned={"resigned0": 0, "resigned1": 1}.get(self.ending),
            overtime=(self.over0, self.over1),
            bingos=(self.bingos0, self.bingos1),
            best=(self.best0, self.best1),
        )
