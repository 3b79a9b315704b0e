"""Values each move by playing it out on deals that fit what one player has seen."""

from tutor.search.evaluation import Evaluation, Lead, Option
from tutor.search.planner import evaluate, outlook, warm_up

__all__ = ["Evaluation", "Lead", "Option", "evaluate", "outlook", "warm_up"]
