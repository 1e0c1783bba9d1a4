import math

from hud import Hud
from player import Player

from footlight import Node, PackedScene, PathFollow2D, Vector2, child, export


class Main(Node):
    mob_scene = export(PackedScene)

    hud = child("HUD", Hud)
    player = child("Player", Player)
    gate = child("MobPath/MobSpawnLocation", PathFollow2D)
    score = 0

    def new_game(self):
        self.tree.call_group("mobs", "queue_free")
        self.hud.show_score(0)
        self.hud.flash("Get Ready")
        self.score = 0
        self.player.enter(self.get_node("StartPosition").position)
        self.get_node("StartTimer").start()
        self.get_node("Music").play()

    async def game_over(self):
        for name in ("MobTimer", "ScoreTimer", "Music"):
            self.get_node(name).stop()
        self.get_node("DeathSound").play()
        await self.hud.offer_restart()

    def _on_StartTimer_timeout(self):
        self.get_node("MobTimer").start()
        self.get_node("ScoreTimer").start()

    def _on_ScoreTimer_timeout(self):
        self.score += 1
        self.hud.show_score(self.score)

    def _on_MobTimer_timeout(self):
        chance, mob = self.tree.rng("mobs"), self.mob_scene.instantiate()
        self.gate.progress_ratio = chance.randf()
        mob.position = self.gate.position
        mob.rotation = self.gate.rotation + math.pi * chance.randf_range(0.3, 0.7)
        mob.linear_velocity = Vector2.from_angle(mob.rotation) * chance.randf_range(160, 240)
        self.add_child(mob)
