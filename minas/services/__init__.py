"""Every change of state in Minas, one transaction each."""
