"""The rules of Outatowners, for one to four travellers."""
