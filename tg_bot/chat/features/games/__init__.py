"""Past deals: the list, each one's result and record, and exporting them."""
