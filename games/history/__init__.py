"""Reading games that were played: records, results, statistics and charts. Nothing here writes."""
