"""The rows below a header as questions: their options, keys and types."""
