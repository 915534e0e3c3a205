"""What a screen is, and the stack that screens are kept on."""
