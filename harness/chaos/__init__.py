"""Deals played through crashes and faults, and then audited."""
