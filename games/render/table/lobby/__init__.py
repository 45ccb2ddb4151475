"""An online room before its game starts."""
