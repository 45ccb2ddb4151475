"""The only code that changes subscriptions and the outbox."""
