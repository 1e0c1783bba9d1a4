"""The game of files/recorded.replay: it prints what reaches it."""

import json

from footlight import InputEventJoypadMotion, InputEventMouseButton, InputEventMouseMotion, Node, SaveFile


class Main(Node):
    def _ready(self):
        self.heard = [self.tree.seed, SaveFile(self.tree).data]
        self.tree.root.focus_exited.connect(lambda: self.heard.append("away"))

    def _input(self, event):
        if isinstance(event, InputEventMouseMotion | InputEventMouseButton):
            self.heard.append(list(event.position))
        elif isinstance(event, InputEventJoypadMotion):
            self.heard.append(event.axis_value)
        else:
            self.heard.append(self.tree.input.get_event_prompt(event))

    def _process(self, delta):
        self.heard.append([round(delta, 4), *self.tree.root.size, len(self.tree.input.get_connected_joypads())])

    def _exit_tree(self):
        print(json.dumps(self.heard))
