def test_the_plan_is_shown_set_and_made_automatic_again(tilehall):
    tilehall("new e --format club --rounds 15")
    tilehall("add e " + " ".join(f"--name P{letter}" for letter in "abcdefghijklmnopqr"))
    automatic = tilehall("plan e")
    assert automatic.startswith("The event has 18 players, and its plan is automatic.")

    tilehall('plan e "1-3 groups" "4-12 swiss lag 1" "13- race" "break after 8"')
    tilehall("pair e")
    assert tilehall('plan e --prize-bands "1, 2-4"').splitlines()[1:] == [
        "Rounds  Pairing                    Now",
        "1-3     opening groups of four     playing 1",
        "4-12    Swiss (lag 1)",
        "13-15   by the chances of a prize",
        "The prize bands are 1, 2-4.",
        "There is a break after round 8.",
    ]
    (division,) = tilehall("plan e --json")["divisions"]
    swiss = {"first": 4, "last": 12, "method": "swiss", "lag": 1, "repeats": None, "factor": 0}
    assert (division["steps"][1], division["prize_bands"]) == (swiss, [1, 4])

    tilehall('plan e "2-12 swiss"', status=2)
    assert tilehall.err == "No step has rounds 13 to 15: give every round one.\n"
    tilehall('plan e --prize-bands "1, 3-4"', status=2)
    assert tilehall("plan e auto --json")["divisions"][0]["automatic"]
