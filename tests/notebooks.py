"""Writes small notebooks."""

import json

PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
WITH_NOTEBOOKS = 'site_name: Test\ntheme: {name: material}\nplugins: [search, coursebank: {include: ["*.ipynb"]}]\n'


def markdown(source, *tags, **more):
    return {"cell_type": "markdown", "source": source.splitlines(True), "metadata": {"tags": list(tags)}, **more}


def code(source, *outputs, tags=(), **metadata):
    cell = {"cell_type": "code", "source": source, "execution_count": 1, "outputs": list(outputs)}
    return cell | {"metadata": {"tags": list(tags), **metadata}}


def printed(text, name="stdout"):
    return {"output_type": "stream", "name": name, "text": text}


def shown(data):
    return {"output_type": "display_data", "data": data, "metadata": {}}


def notebook(*cells, **metadata):
    return json.dumps({"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4}, indent=1).encode()
