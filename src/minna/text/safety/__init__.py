"""Secrets, personal data and orders to a model."""
