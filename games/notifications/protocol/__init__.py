"""The Web Push protocol: which addresses may be called, and how a message is sealed and sent."""
