"""Short lessons, written as data."""

from tutor.lessons.course import LESSONS
from tutor.lessons.kinds import Choice, Lesson, Question, Task, Try

__all__ = ["LESSONS", "Choice", "Lesson", "Question", "Task", "Try"]
