"""The outputs of a course: the site and its plain pages."""
