"""How results come in at a night with real tiles: a whole round's, or each table's own."""
