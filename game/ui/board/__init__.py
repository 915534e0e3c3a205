"""Maps on screen: the camera, the lit stage, and routes along roads."""
