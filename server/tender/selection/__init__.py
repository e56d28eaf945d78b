"""Proposals, the advertisers that write them, and their order."""
