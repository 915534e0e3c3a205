"""The unattended mode: a demonstration, two short stories, and a panel for the operator."""
