"""Runs a course's own Python during the build, in a child process, where the site allows it."""
