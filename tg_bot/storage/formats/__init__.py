"""The format number on every document, and one upgrade from each released format to the next.

An upgrade works on plain JSON, so that later changes to the dataclasses cannot alter it.
"""
