import sys

from support import ROOT

# Tests rerun the simulations behind the figures.
sys.path.append(str(ROOT / "scripts"))
