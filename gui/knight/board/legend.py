"""What the colours and marks on the board mean."""

from magicknight.core.text import tr
from magicknight.gui.knight.board.key import meanings
from magicknight.gui.knight.scene import Scene
from magicknight.gui.widgets.legend import Key, Legend


class BoardLegend(Legend):
    def __init__(self) -> None:
        super().__init__(lines=2)
        self._scene: Scene | None = None

    def show_scene(self, scene: Scene) -> None:
        self._scene = scene
        self.refresh()

    def key(self) -> Key:
        if not (scene := self._scene):
            return Key(None, [])
        marks = meanings(scene, self.palette())
        if scene.scale:
            return Key(scene.scale, marks, tr("moves from the start"))
        return Key(
            None, marks, tr("Numbers: moves from the start") if scene.writes_distances else ""
        )
