"""What every page is made of: controls, scenes, and the stage that shows them."""
