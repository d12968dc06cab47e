"""Builds the site so that it works from file://, and zips it."""

import logging
import tempfile
import zipfile
from pathlib import Path
from typing import BinaryIO

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import ConfigurationError

from coursebank.plugin.config_file import as_written, is_offline_plugin, plugins_of, theme_of
from coursebank.render.python_runtime import OWN_RUNTIME


def write_offline_zip(config_path: Path, folder_name: str, output: BinaryIO) -> None:
    """Raises a ClickException, as MkDocs does, if the site does not build."""
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s - %(message)s")
    written = as_written(config_path)
    listed = plugins_of(written)
    if "coursebank" not in dict(listed):
        raise ConfigurationError(f"{config_path.name} does not use coursebank; add it to plugins")
    plugins = [{name: options} for name, options in listed if not is_offline_plugin(name)]
    offline = "material/offline"
    if theme_of(written).get("name") == "materialx":
        offline = "materialx/offline"
        for name, options in listed:
            if name.rpartition("/")[2] == "search":
                # Its other provider fetches the index, which file:// forbids.
                options["provider"] = "lunr"
    with tempfile.TemporaryDirectory() as site_dir:
        config = load_config(str(config_path), site_dir=site_dir, plugins=[*plugins, offline])
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
        with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for path in sorted(Path(site_dir).rglob("*")):
                # Source maps are no use to a reader, and a browser cannot start Python from file://.
                is_useless = path.name.endswith((".js.map", ".css.map")) or path.parent == Path(site_dir, OWN_RUNTIME)
                if path.is_file() and not is_useless:
                    archive.write(path, Path(folder_name, path.relative_to(site_dir)))
