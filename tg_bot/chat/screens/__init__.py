"""The screens that views or several features show, as pure functions."""
