"""What each tap and command does: a pure change to what is stored, and a short answer."""
