"""The PostgreSQL engine, with pgvector."""
