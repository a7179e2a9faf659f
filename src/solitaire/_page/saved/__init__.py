"""What is kept on the device: storage and its migrations, settings and statistics."""
