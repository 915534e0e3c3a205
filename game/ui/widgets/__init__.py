"""A small widget set: pictures of text and boxes, and the focus that moves between them."""
