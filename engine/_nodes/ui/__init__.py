"""Controls, and the fonts, style boxes and themes that they are drawn with."""
