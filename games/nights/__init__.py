"""Club nights: a tournament of online rooms, run from one link."""
