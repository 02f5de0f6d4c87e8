"""What spans the rooms: home, the manual, and running the site."""
