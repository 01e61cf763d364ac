"""Carries letters between `fedclimask relay lead` and `fedclimask relay site`. See docs/flower.md."""
