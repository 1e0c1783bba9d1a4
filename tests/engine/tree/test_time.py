import asyncio

import pytest

from footlight import Color, FootlightError, Node, Node2D, Signal, Timer, Tween


class Clock(Node):
    ticks, seconds = 0, 0.0

    def _physics_process(self, delta):
        assert delta == 1 / 60
        self.ticks += 1

    def _process(self, delta):
        self.seconds += delta


@pytest.mark.parametrize("fps", [10, 30, 60, 144, 240])
@pytest.mark.parametrize("scale", [0.0, 0.5, 1.0, 20.0])
def test_ticks_follow_game_time_at_any_frame_rate(tree, steps, fps, scale):
    clock, tree.time_scale = tree.root.add_child(Clock()), scale
    steps(2 * fps, 1 / fps)
    assert clock.ticks == 120 * scale
    assert clock.seconds == tree.time == pytest.approx(2 * scale)


def test_a_long_frame_is_capped_and_its_backlog_dropped(tree):
    clock = tree.root.add_child(Clock())
    tree.step(5.0)
    assert (clock.ticks, clock.seconds) == (8, pytest.approx(8 / 60))
    tree.step()
    assert clock.ticks == 9


@pytest.mark.parametrize("callback", [Timer.TIMER_PROCESS_IDLE, Timer.TIMER_PROCESS_PHYSICS])
def test_a_timer_repeats_without_drift_and_holds_in_a_pause(tree, steps, callback):
    fired = []
    timer = tree.root.add_child(Timer(wait_time=0.125, autostart=True, process_callback=callback))
    timer.timeout.connect(lambda: fired.append(tree.get_process_frames() + 1))
    steps(30)
    tree.paused = True
    steps(100)
    tree.paused, timer.one_shot = False, True
    steps(30)
    assert fired == [8, 15, 23, 30, 138]
    assert timer.is_stopped()


class Actor(Node2D):
    poked = Signal[int, str]()


def test_a_coroutine_awaits_time_signals_tweens_and_tasks(tree, steps):
    actor, log = tree.root.add_child(Actor()), []

    async def answer():
        await actor.wait(0.1, physics=True)
        return 42

    async def script():
        await actor.wait(0.5)
        log.append(tree.get_process_frames())
        log.append(await actor.poked)
        tween = actor.create_tween()
        tween.tween_property(actor, "x", 10, 0.1)
        await tween
        await tween
        log.extend([actor.x, await actor.start_coroutine(answer()), await answer()])

    task = actor.start_coroutine(script())
    steps(10)
    tree.paused = True
    steps(100)
    tree.paused = False
    steps(20)
    actor.poked.emit(1, "a")
    steps(30)
    assert log == [129, (1, "a"), 10, 42, 42]
    assert not task.is_running()


@pytest.mark.parametrize("how", ["cancel", "free", "free_itself"])
def test_an_ended_coroutine_runs_its_finally_block_and_no_more(tree, steps, how):
    actor, log = tree.root.add_child(Actor()), []

    async def script():
        try:
            pause = actor.wait(0.1)
            if how == "free_itself":
                actor.free()
            await pause
            log.append("woke")
        finally:
            log.append("finally")

    task = actor.start_coroutine(script())
    {"cancel": task.cancel, "free": lambda: actor.free(), "free_itself": list}[how]()
    steps(20)
    assert log == ["finally"]


def test_coroutine_mistakes_are_explained(tree):
    actor = tree.root.add_child(Actor(name="Hero"))
    with pytest.raises(TypeError, match="can await signals") as caught:
        actor.start_coroutine(asyncio.sleep(0))
    assert caught.value.__notes__ == ["In a coroutine of <Actor /root/Hero>"]
    with pytest.raises(TypeError, match="cannot be async"):

        class Wrong(Node):
            async def _process(self, delta): ...


def test_tween_steps_run_in_turn_and_carry_leftover_time(tree):
    node, log = tree.root.add_child(Node2D()), []
    tween = node.create_tween()
    tween.tween_property(node, "position", (10, 20), 1.0)
    tween.parallel().tween_property(node, "modulate:a", 0, 0.5).set_delay(0.25)
    tween.tween_callback(lambda: log.append(node.position))
    tween.tween_property(node, "position:x", 8, 1.0).as_relative().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_IN)
    tween.tween_method(log.append, 0, 10, 1.0)
    tween.finished.connect(lambda: log.append("done"))
    tween.custom_step(0.5)
    assert (node.position, node.modulate) == ((5, 10), Color(1, 1, 1, 0.5))
    tween.custom_step(1.0)
    assert node.position == (12, 20)
    tween.custom_step(0.8)
    assert not tween.custom_step(5.0)
    assert log == [(10, 20), 3, 10, "done"]


def test_tween_loops_pauses_and_time_scale(tree, steps):
    node, loops = tree.root.add_child(Node2D()), []
    tween = node.create_tween().set_loops(3)
    tween.tween_property(node, "x", 6, 0.1).as_relative()
    tween.loop_finished.connect(loops.append)
    real = tree.create_tween().set_ignore_time_scale().set_pause_mode(Tween.TWEEN_PAUSE_PROCESS)
    real.tween_property(node, "y", 60, 1.0)
    tree.time_scale = 0.5
    steps(6)
    tree.paused = True
    steps(6)
    assert node.position == pytest.approx((3, 12))
    tree.paused = False
    steps(60)
    assert (node.position, loops, tween.is_valid()) == ((18, 60), [1, 2], False)


def test_a_tween_reaches_a_scripts_plain_variables_but_not_its_methods(tree):
    class Gun(Node):
        recoil = _heat = 0.0

    gun = tree.root.add_child(Gun())
    tween = gun.create_tween().set_parallel()
    tween.tween_property(gun, "recoil", 8, 1.0)
    tween.tween_property(gun, "_heat", 4, 1.0)
    tween.custom_step(0.5)
    assert (gun.recoil, gun._heat) == (4, 2)
    for name in ("free", "ready", "PROCESS_MODE_ALWAYS", "recoyl"):
        with pytest.raises(AttributeError, match="no property"):
            gun.set(name, 1)


def test_an_endless_tween_of_no_length_is_an_error_not_a_hang(tree):
    tree.create_tween().set_loops().tween_callback(list)
    with pytest.raises(FootlightError, match="for ever in no time"):
        tree.step()


def test_an_endless_tween_ends_with_its_target(tree, steps):
    node, tween = tree.root.add_child(Node2D()), tree.create_tween().set_loops()
    tween.tween_property(node, "x", 5, 0.1)
    steps(20)
    assert tween.is_running()
    node.free()
    steps(1)
    assert not tween.is_valid()


def test_a_spring_overshoots_and_settles():
    values = [Tween.interpolate_value(0.0, 1.0, t / 20, 1.0, Tween.TRANS_SPRING, Tween.EASE_OUT) for t in range(21)]
    assert (values[0], values[-1]) == (0, 1)
    assert 1.05 < max(values) < 1.2
