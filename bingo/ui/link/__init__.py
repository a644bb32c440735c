"""The link: its parameters, how they are read, and the address that holds them."""
