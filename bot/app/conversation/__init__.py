"""What a message means, and to whom. `hearing` is the way in."""
