"""The course's figures. Each module here is named for a folder of content/, and has a function for each figure."""
