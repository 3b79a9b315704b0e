"""What to play and why: captures, odds, reasons and hints."""
