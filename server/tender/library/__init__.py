"""Method Contracts: their format and their loading."""
