"""What every page shares: form fields, card faces and admin bases."""
