"""A season: the nights that Same again has chained together, added up by person."""
