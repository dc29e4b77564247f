"""What a player knows: what is in sight, what is remembered, and where unseen cards may lie."""
