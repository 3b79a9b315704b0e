"""Grades moves on what their player could see, and splits a score into luck and skill."""

from tutor.review.grades import Grade, Graded, grade_name
from tutor.review.grading import grade_move
from tutor.review.seats import SeatReview, review_seat

__all__ = ["Grade", "Graded", "SeatReview", "grade_move", "grade_name", "review_seat"]
