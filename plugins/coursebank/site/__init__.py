"""A Course as the pages, assets and downloads of a site, for any builder."""
