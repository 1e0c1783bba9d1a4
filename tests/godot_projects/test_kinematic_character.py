from godot_projects import scripted_copy

from footlight._cli import main


class Pilot:
    """Plays by input actions alone."""

    def __init__(self, game, player):
        self.game, self.player = game, player

    def steer(self, x):
        gap = x - self.player.x - self.player.velocity.x * abs(self.player.velocity.x) / 3000
        (self.game.press if gap < -3 else self.game.release)("move_left")
        (self.game.press if gap > 3 else self.game.release)("move_right")
        self.game.step()

    def go(self, x, *, jump=False):
        if jump:
            self.game.tap("jump")
        for _ in range(300):
            self.steer(x)
            if self.player.is_on_floor() and abs(self.player.x - x) <= 4 and not self.player.velocity.x:
                return
        raise AssertionError(f"never reached x = {x}: stuck at {self.player.position}")

    def ride(self, platform, until):
        offset = self.player.position - platform.position
        while not until():
            self.game.step()
            assert self.player.is_on_floor()
            assert (self.player.position - platform.position).distance_to(offset) < 0.01


def test_ride_both_platforms_to_the_princess(game, tmp_path, capsys):
    folder = scripted_copy("kinematic_character", tmp_path)
    assert main(["check", str(folder)]) == 0 and "no problems, no notes" in capsys.readouterr().out
    world = game.load(folder)
    player, ferry, lift = (world.get_node(name) for name in ("Player", "MovingPlatform1", "MovingPlatform2"))
    pilot = Pilot(game, player)

    game.advance_until(player.is_on_floor)
    pilot.go(125, jump=True)
    pilot.go(108)
    game.advance_until(lambda: lift.y < 200)
    game.advance_until(lambda: lift.y == 296, seconds=20)
    pilot.go(84)
    pilot.ride(lift, until=lambda: lift.y == 152)
    pilot.go(160)
    game.advance_until(lambda: ferry.x == 184)
    pilot.go(187)
    pilot.ride(ferry, until=lambda: ferry.x > 328)
    pilot.go(381)
    for x in (408, 345, 280):
        pilot.go(x, jump=True)
    assert not world.get_node("WinText").visible
    pilot.go(200, jump=True)
    pilot.go(100)
    assert world.get_node("WinText").visible
