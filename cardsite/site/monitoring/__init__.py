"""What the operator can watch: the log, the access log and the metrics."""
