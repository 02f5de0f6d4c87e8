"""Classes, and the codes by which pupils join them."""
