"""The formats that can be written, by the names that authors use for them."""

from coursebank.writers.data import write_json, write_yaml
from coursebank.writers.gift import GiftWriter

# These keep each text as it was written, and lose nothing.
BANK_WRITERS = {"json": write_json, "yaml": write_yaml}
# These render each text for another system, and say what they could not carry.
DOWNLOAD_WRITERS = {"gift": GiftWriter}
