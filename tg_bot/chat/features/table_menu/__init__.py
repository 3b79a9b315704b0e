"""The ⋯ menu: leaving, ending, and a table's rarer business."""
