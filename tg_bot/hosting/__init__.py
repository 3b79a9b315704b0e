"""What the host deals with: settings, logs, metrics and health."""
