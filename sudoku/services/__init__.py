"""Every change of state, a module per job."""
