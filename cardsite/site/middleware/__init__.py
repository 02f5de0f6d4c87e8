"""The middleware that spans the rooms. Settings give its order."""
