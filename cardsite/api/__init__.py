"""What every API route shares: errors, paging, retries and fields."""
