"""What each button, link and command means. Data only."""
