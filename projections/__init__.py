"""Folds over events: views, explanations, reports and pictures."""
