"""What people and their groups have chosen."""
