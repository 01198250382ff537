"""Makes the photo reader's two networks from drawn scenes. docs/photos.md says how to run it."""
