"""Solves or plays many deals, on all cores or on a cluster, and sums up the results."""
