"""What each person has played and learnt."""
