"""Lessons as working pages away from the site: in one file, or in a SCORM package."""
