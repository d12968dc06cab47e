"""Finds the browser for the tests. Run as a script, it fails if there is none."""

import os
import shutil
import sys

# Chromium would render its address bar's popups, and start a spare process, for each new learner: half of the cost.
_UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"
# The flag replaces Playwright's own, so its list is repeated.
_OFF_IN_PLAYWRIGHT = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning"
)
CHROMIUM_FLAGS = [
    f"--disable-features={_UNUSED},{_OFF_IN_PLAYWRIGHT}",
    # Optimising Python's WebAssembly takes longer than the few lines that it then runs.
    "--js-flags=--liftoff-only",
    # With no graphics card, Chromium would emulate one.
    "--disable-gpu",
    "--disable-software-rasterizer",
    # A request to any other host fails at once.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]


def chromium_path(needs_whole=False):
    """The headless shell draws no window around a page, and so takes a sixth less time. It cannot install an app."""
    names = ["chromium-headless-shell"] * (not needs_whole) + ["chromium", "chromium-browser", "google-chrome"]
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


if __name__ == "__main__":
    sys.exit(chromium_path() is None)
