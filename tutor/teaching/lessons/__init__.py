"""Short lessons, written as data."""

from tutor.teaching.lessons.course import LESSONS
from tutor.teaching.lessons.kinds import Choice, Lesson, Question, Task, Try

__all__ = ["LESSONS", "Choice", "Lesson", "Question", "Task", "Try"]
