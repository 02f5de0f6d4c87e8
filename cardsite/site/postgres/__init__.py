"""Django's PostgreSQL backend, with a deadline on a request's queries."""
