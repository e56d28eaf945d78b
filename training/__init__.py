"""Trains the weights that ship."""
