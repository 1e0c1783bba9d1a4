from footlight import Button, CanvasLayer, Label, Signal, Timer, child


class Hud(CanvasLayer):
    start_game = Signal[()]()

    message = child("MessageLabel", Label)
    button = child("StartButton", Button)
    timer = child("MessageTimer", Timer)

    def show_score(self, score):
        self.get_node("ScoreLabel").text = str(score)

    def flash(self, text):
        self.message.text, self.message.visible = text, True
        self.timer.start()

    async def offer_restart(self):
        self.flash("Game Over")
        await self.timer.timeout
        self.message.text = "Again?"
        self.message.visible = self.button.visible = True

    def _on_StartButton_pressed(self):
        self.button.hide()
        self.start_game.emit()

    def _on_MessageTimer_timeout(self):
        self.message.hide()
