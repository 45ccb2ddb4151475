"""The networks that judge a play on a line, and the features that they are given."""
