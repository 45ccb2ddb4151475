"""What a viewer may see, as words and markup. Nothing here writes."""
