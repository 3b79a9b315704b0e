"""What the host can ask the running bot."""
