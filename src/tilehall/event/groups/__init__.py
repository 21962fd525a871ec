"""Age groups, which play apart as divisions or together with prizes of their own."""
