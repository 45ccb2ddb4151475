"""Club nights: tournaments on phones or with real tiles, each run from one link, and seasons."""
