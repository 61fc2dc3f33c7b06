"""The home page, error pages, middleware and the files that every site has."""
