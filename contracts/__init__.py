"""The Method Contracts that ship with Tender: one folder for each method."""
