"""Pictures for lessons, puzzles and reviews. They hold no words, so they serve every language."""

from tutor.pictures.charts import chart
from tutor.pictures.positions import position

__all__ = ["chart", "position"]
