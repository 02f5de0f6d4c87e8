"""Pictures for cards: reading a photo, cropping it and finding its card."""
