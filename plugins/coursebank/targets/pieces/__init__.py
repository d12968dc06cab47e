"""Keeps a site small: a heavy bundle is published as pieces, which the browser joins."""
