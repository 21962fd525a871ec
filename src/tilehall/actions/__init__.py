"""What people do: one function each, checked, stored and put into words."""
