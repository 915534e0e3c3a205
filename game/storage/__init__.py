"""What is kept on disk: saves, settings, logs and copies of packs."""
