"""Tile maps, and finding paths on a grid."""

from ..._resources.tile_data import TileData
from ..._resources.tile_set import TileSet
from ..._resources.tile_source import TileSetAtlasSource, TileSetScenesCollectionSource, TileSetSource
from .astar import AStarGrid2D
from .layer import TileMapLayer

__all__ = [
    "AStarGrid2D",
    "TileData",
    "TileMapLayer",
    "TileSet",
    "TileSetAtlasSource",
    "TileSetScenesCollectionSource",
    "TileSetSource",
]
