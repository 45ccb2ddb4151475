"""The trains of Mexican Train, as players see them."""
