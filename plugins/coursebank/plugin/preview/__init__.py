"""`coursebank serve`: pages are made as they are asked for, and a whole build in the background checks them."""
