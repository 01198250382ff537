"""Speed, load and memory, each measured side by side with its comparison: `make bench`."""
