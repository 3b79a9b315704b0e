"""Games against computers in the private chat."""
