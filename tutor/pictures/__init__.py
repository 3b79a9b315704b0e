"""Pictures for games, lessons and reviews. They hold no wording, so they serve every language.

Any thread may draw them: the cached images that they share are never changed.
"""

from tutor.pictures.charts import chart
from tutor.pictures.podiums import PodiumStep, podium
from tutor.pictures.positions import pair, position, waiting
from tutor.pictures.tables import table

__all__ = ["PodiumStep", "chart", "pair", "podium", "position", "table", "waiting"]
