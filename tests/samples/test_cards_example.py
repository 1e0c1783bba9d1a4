"""The dice duel can be played to its end, and all its cards take part."""

from footlight import Key


def test_the_duel_is_played_turn_by_turn(game):
    main = game.load("cards")
    duel = main.duel
    while min(duel.you, duel.troll) > 0:
        turn = duel.hand.time
        game.tap(Key.SPACE)
        assert duel.hand.time == turn + 1
    assert set(duel.hand.fired) == {"Lucky", "Thrice", "Herbs", "Riposte"}
    assert duel.hand.fired["Riposte"] <= (duel.hand.time + 2) // 3
    game.click((640, 360))
    assert main.duel is not duel
