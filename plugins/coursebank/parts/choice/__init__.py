"""Options to pick from: `choice`, `multiple` and `true-false`."""
