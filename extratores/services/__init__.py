"""Every change of state, a module for each job."""
