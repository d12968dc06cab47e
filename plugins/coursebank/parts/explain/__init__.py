"""An essay, which learners score themselves."""
