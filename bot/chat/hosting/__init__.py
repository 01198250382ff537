"""Starting, checking and stopping the process."""
