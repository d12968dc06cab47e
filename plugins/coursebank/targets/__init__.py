"""What a course is published as. Each target lists its files, and makes one when it is asked."""

# The pages that follow the course, in the order of the navigation. A text may link to them from any target.
SITE_PAGE_URIS = ("bank/index.md", "review/index.md", "progress/index.md", "downloads/index.md", "credits/index.md")
