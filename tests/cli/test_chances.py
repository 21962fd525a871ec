def test_chances_and_reasons_through_a_short_event(tilehall):
    tilehall("new e --format club --rounds 2 --seed 3")
    tilehall("chances e", status=2)
    assert tilehall.err == "Chances need at least two players: add them first.\n"
    tilehall("add e " + " ".join(f"--name P{letter}" for letter in "abcdefgh"))

    def play(drawn):
        for lead, game in enumerate(drawn["games"], 1):
            tilehall(
                "result e {} {} {} 300".format(
                    game["players"][0], 300 + 20 * lead, game["players"][1]
                )
            )

    play(tilehall("pair e --json"))
    last = tilehall("pair e --method race --json")
    assert "can still take first place" in last["games"][0]["why"]
    (division,) = tilehall("chances e --simulations 2000 --json")["divisions"]
    assert (division["name"], division["simulations"]) == ("A", 2000)
    by_place = zip(*(row["places"] for row in division["chances"]), strict=True)
    assert [round(sum(each), 6) for each in by_place] == [1, 1, 1]
    assert "First place needs a win" in tilehall("chances e")
    play(last)
    assert tilehall("chances e").splitlines()[1].split()[-4:] == [
        "100%",
        "\u2013",
        "\u2013",
        "100%",
    ]
    tilehall("chances e --simulations 0", status=2)


def test_an_export_names_the_byes_that_it_loses_and_round_0_has_no_standings(tilehall):
    tilehall("new e --format club --rounds 4")
    tilehall("add e " + " ".join(f"--name P{letter}" for letter in "abcdefgh"))
    tilehall('byes e Pa "3 and 4"')
    tilehall("pair e")
    tilehall("export e tsh out")
    assert "are left out: Pa in round 3 and Pa in round 4." in tilehall.err
    tilehall("standings e --after 0", status=2)
