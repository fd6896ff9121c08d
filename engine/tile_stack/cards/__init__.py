"""The deck: blueprints, solo scenarios and co-op monuments."""
