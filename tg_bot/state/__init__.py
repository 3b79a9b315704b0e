"""What is stored, and the pure changes to it. Nothing here does I/O."""
