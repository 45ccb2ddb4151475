"""Notifications by Web Push, for games over days."""
