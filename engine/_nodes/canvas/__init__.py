"""The nodes that have a place on a canvas, and the canvases."""
